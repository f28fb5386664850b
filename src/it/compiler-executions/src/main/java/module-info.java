module demo {}
