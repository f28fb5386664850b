name: bitlint
description: Finds bit-manipulation mistakes in Java, and annotates them. It needs no token, so it also works on pull requests from forks.
inputs:
  paths:
    description: Files and folders to scan, one a line.
    default: .
  since:
    description: Report only on lines changed since the merge base with this ref. The checkout needs its history.
    default: ''
  fail-on:
    description: Fail from this severity up, as error, warning, note or never. By default, as bitlint.toml says.
    default: ''
  sarif:
    description: Also write a SARIF report to this file.
    default: ''
runs:
  using: composite
  steps:
    # Inputs go through the environment, so that none is ever read as shell code.
    - shell: bash
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_SINCE: ${{ inputs.since }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_SARIF: ${{ inputs.sarif }}
      run: |
        paths=()
        while IFS= read -r path; do
          if [ -n "$path" ]; then paths+=("$path"); fi
        done <<<"$INPUT_PATHS"
        "$GITHUB_ACTION_PATH/bitlint" scan --format github ${INPUT_SINCE:+"--since=$INPUT_SINCE"} \
          ${INPUT_FAIL_ON:+"--fail-on=$INPUT_FAIL_ON"} ${INPUT_SARIF:+"--report=sarif=$INPUT_SARIF"} -- "${paths[@]}"
