#!/usr/bin/env bats
# check-cross's verdicts, with a mock emulator and mock programs.

load helpers

setup() {
    BIN=$BATS_TEST_TMPDIR/bin
    cd "$BATS_TEST_TMPDIR" || return
    mkdir -p bin build/tests
    for tool in bash cat chmod grep mkdir realpath; do
        ln -s "$(type -P "$tool")" bin
    done
    write_program bin/uname 'echo x86_64'
    write_program bin/qemu-x86_64 'shift 2; "$@"'
    write_program bin/bats ''
    write_program build/tests/lib-native 'echo "[       OK ] a test"'
    write_program build/tests/tmcalc-checked 'echo "tmcalc (kernel: portable)"'
}

check_cross() {
    PATH=$BIN "$TOP/scripts/check-cross" build "$1" full
}

@test "it passes when the tests and the vectors do" {
    run -0 check_cross x86_64
    expect_in_output 'x86_64: passed 1 tests'
}

@test "failed vectors, another kernel, no test and a failed test each fail it" {
    write_program bin/bats 'exit 1'
    run -1 check_cross x86_64
    expect_in_output 'FAILED: the vectors'
    write_program build/tests/tmcalc-checked 'echo "tmcalc (kernel: adx)"'
    run -1 check_cross x86_64
    expect_in_output 'FAILED: expected the portable kernel'
    write_program build/tests/lib-native ''
    run -1 check_cross x86_64
    expect_in_output 'FAILED: no test'
    write_program build/tests/lib-native 'echo "[       OK ] one"; echo a wrong digit; exit 1'
    run -1 check_cross x86_64
    expect_in_output 'a wrong digit'
}

@test "a processor without emulator, compiler or libraries is skipped, with the reason" {
    run -0 check_cross s390x
    expect_in_output 's390x: SKIPPED: there is no qemu-s390x'
    write_program bin/qemu-s390x ''
    run -0 check_cross s390x
    expect_in_output 'SKIPPED: there is no s390x-linux-gnu-gcc'
    write_program bin/s390x-linux-gnu-gcc ''
    mkdir scripts
    write_program scripts/unpack-packages 'exit 100'
    run -0 check_cross s390x
    expect_in_output 'SKIPPED: apt gave no GMP and cmocka for s390x'
}
