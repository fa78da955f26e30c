name: Java for hqlcheck
description: Installs Java 17, and Java 8 for Hive 3.1.3, and caches Maven's downloads.

runs:
  using: composite
  steps:
    - uses: actions/setup-java@v4
      with:
        distribution: temurin
        java-version: |
          8
          17
        cache: maven
    - run: echo "JAVA8_HOME=$JAVA_HOME_8_X64" >> "$GITHUB_ENV"
      shell: bash
