name: hqlcheck gate
description: Fails the job when an engine's HiveQL conformance gets worse.

inputs:
  engine:
    description: The engine, as --engine takes it.
    required: true
  baseline:
    description: The file of the engine's known failures.
    default: ""
  arguments:
    description: More arguments for `hqlcheck run`, one a line.
    default: ""
  out:
    description: The folder for the reports.
    default: hqlcheck-report

runs:
  using: composite
  steps:
    - run: '"$GITHUB_ACTION_PATH/gate"'
      shell: bash
      env:
        GATE_ENGINE: ${{ inputs.engine }}
        GATE_BASELINE: ${{ inputs.baseline }}
        GATE_ARGUMENTS: ${{ inputs.arguments }}
        GATE_OUT: ${{ inputs.out }}
