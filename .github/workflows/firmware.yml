name: Firmware

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  boards:
    runs-on: ubuntu-latest
    outputs:
      names: ${{ steps.list.outputs.names }}
    steps:
      - uses: actions/checkout@v4
      - id: list
        run: echo "names=$(basename -s .yaml firmware/boards/*.yaml | jq -Rnc '[inputs]')" >> "$GITHUB_OUTPUT"

  image:
    needs: boards
    runs-on: ubuntu-latest
    container: espressif/idf:${{ matrix.idf }}
    strategy:
      fail-fast: false
      matrix:
        board: ${{ fromJSON(needs.boards.outputs.names) }}
        idf: [v5.5.5, v6.0.2]
    defaults:
      run:
        shell: bash
    env:
      BOARD: ${{ matrix.board }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm ci
      # A job's steps bypass the container's entry point, which would have exported ESP-IDF.
      - name: Build the image
        run: |
          . "$IDF_PATH/export.sh"
          node bin/cartwheel.js firmware build --board "$BOARD" --out image
          idf.py -C image size
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.board }}-idf-${{ matrix.idf }}
          path: image/cartwheel-${{ matrix.board }}.bin
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: image
    runs-on: ubuntu-latest
    permissions:
      contents: write
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/download-artifact@v4
        with:
          pattern: "*-idf-v6.0.2"
          merge-multiple: true
          path: firmware/images
      # This fails if any board has no image.
      - name: Write the checksums
        working-directory: firmware/images
        run: basename -s .yaml ../boards/*.yaml | xargs -I{} sha256sum cartwheel-{}.bin > SHA256SUMS
      - run: npm ci
      - run: npm pack
      - name: Publish the package, and each image beside it
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes cartwheel-*.tgz firmware/images/*
