version: "2"

run:
  build-tags: [e2e, long, screenshots]

linters:
  default: standard
  enable:
    - asciicheck
    - bidichk
    - copyloopvar
    - dupl
    - durationcheck
    - errorlint
    - exhaustive
    - forbidigo
    - gocheckcompilerdirectives
    - gocognit
    - gocritic
    - intrange
    - makezero
    - modernize
    - nilerr
    - nolintlint
    - predeclared
    - reassign
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Time\.)?Local$
          msg: use zone.Local, since Go's local zone is wrong on phones
    gocognit:
      min-complexity: 25
    modernize:
      disable: [rangeint] # intrange does this, and leaves loops from a named constant alone
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [std-error-handling]
    rules:
      - path: _test\.go$|^internal/zone/
        linters: [forbidigo]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [harpan]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
