name: tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool libgl1-mesa-dri libglu1-mesa libegl1 fonts-noto-cjk
      - run: pip install uv && uv sync --python ${{ matrix.python }}
      - name: The engine is compiled
        run: uv run python -c "import raven; assert raven.COMPILED"
      - name: Golden matches, interpreted
        run: RAVEN_INTERPRET=1 uv run pytest tests/test_determinism.py
      - name: All tests, golden matches included
        run: uv run pytest
