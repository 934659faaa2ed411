dependencies:
  idf: ">=5.5"
  # firmware/core/vm/engine_faults.c is written for exactly this release.
  espressif/quickjs-ng: "0.14.0"
