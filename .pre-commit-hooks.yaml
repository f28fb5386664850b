- id: bitlint
  name: bitlint
  description: Finds bit-manipulation mistakes in Java. Builds itself on first use, with a JDK and Maven.
  language: script
  entry: bitlint scan --
  types: [java]
  # One scan, so that its files see each other and one process builds the jar.
  require_serial: true
