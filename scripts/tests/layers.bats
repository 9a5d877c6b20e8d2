#!/usr/bin/env bats

load helpers

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    mkdir -p lib/include cli bench
    cp "$TOP"/lib/include/*.h lib/include
}

# plant FILE HEADER
plant() {
    mkdir -p "$(dirname "$1")"
    echo "#include $2" >>"$1"
}

# refused FILE HEADER REASON
refused() {
    plant "$1" "$2"
    run -1 "$TOP/scripts/check-layers" .
    expect_in_output "$1:1: "
    expect_in_output "$3"
    rm "$1"
}

@test "includes that point down or sideways pass" {
    plant lib/api/a.c '"exp/exp.h"'
    plant lib/api/a.c '<string.h>'
    plant lib/kernel/ifma/a.c '"kernel/ifma/vec.h"'
    plant lib/base/a.h '"tmath.h"'
    plant lib/tests/a.c '"kernel/thresholds.h"'
    plant cli/a.c '"lexer.h"'
    plant bench/a.c '<openssl/bn.h>'
    run -0 "$TOP/scripts/check-layers" .
}

@test "each layer is refused the one above it" {
    local below=include above
    for above in base kernel nat ring exp api; do
        refused "lib/$below/a.h" "\"$above/a.h\"" "$above is above $below"
        below=$above
    done
}

@test "other spellings of an upward include are refused" {
    refused lib/nat/a.c '<ring/ring.h>' 'ring is above nat'
    refused lib/nat/a.c '"../ring/ring.h"' 'write the path from lib/'
    refused lib/nat/a.c '"base/../ring/ring.h"' 'write the path from lib/'
    refused lib/nat/a.c '"nat.h"' 'write the path from lib/'
    refused lib/misc/a.c '"nat/nat.h"' 'lib/misc is not a layer'
}

@test "the programs are refused the library's insides" {
    refused cli/a.c '"nat/nat.h"' 'only lib/include'
    refused bench/a.c '"../lib/nat/nat.h"' 'only lib/include'
}

@test "the tuner has one door, from one file" {
    refused bench/a.c '"kernel/thresholds.h"' 'only lib/include'
    refused bench/probes.c '"kernel/kernel.h"' 'only lib/include'
    plant bench/probes.c '"kernel/thresholds.h"'
    run -0 "$TOP/scripts/check-layers" .
}

@test "the library and tmcalc are refused the rivals" {
    refused lib/api/a.c '<gmp.h>' 'GMP and OpenSSL'
    refused cli/a.c '<openssl/bn.h>' 'GMP and OpenSSL'
}
