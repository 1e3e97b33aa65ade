# The recommended rules, with every warning an error.
extends:
  - recommended-strict
telemetry: off
