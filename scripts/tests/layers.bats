#!/usr/bin/env bats
# check-layers, on a small tree with the library's real layers.

load helpers

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    mkdir -p lib/include cli bench
    cp "$TOP"/lib/include/*.h lib/include
    cp "$TOP/lib/README.md" lib
    # shellcheck disable=SC2016 # Markdown's backquotes
    printf '| Folder | Job |\n| --- | --- |\n| `main.c` | |\n| `plot/` `race/` | |\n| `base/` | |\n' |
        tee cli/README.md >bench/README.md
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

@test "includes that point down, or stay in their folder, pass" {
    plant lib/api/a.c '"exp/exp.h"'
    plant lib/api/a.c '<string.h>'
    plant lib/kernel/ifma/a.c '"kernel/adx/adx.h"'
    plant lib/base/a.h '"tmath.h"'
    plant lib/tests/a.c '"kernel/ifma/ifma.h"'
    plant cli/base/b.h '"tmath.h"'
    plant cli/base/a.c '"base/b.h"'
    plant cli/main.c '"base/b.h"'
    plant bench/race/a.c '<openssl/bn.h>'
    run -0 "$TOP/scripts/check-layers" .
}

@test "each layer is refused the one above it, and its siblings" {
    local below=include above
    for above in base kernel nat ring exp api driver theory; do
        refused "lib/$below/a.h" "\"$above/a.h\"" "$above is above $below"
        below=$above
    done
    for part in cli bench; do
        refused $part/base/a.c '"plot/a.h"' 'plot is above base'
        refused $part/plot/a.c '"race/a.h"' 'race and plot are siblings'
    done
}

@test "other spellings of an upward include are refused" {
    refused lib/nat/a.c '<ring/ring.h>' 'ring is above nat'
    refused lib/nat/a.c '"../ring/ring.h"' 'write the path from lib/'
    refused lib/nat/a.c '"base/../ring/ring.h"' 'write the path from lib/'
    refused cli/base/a.c '"b.h"' 'write the path from cli/'
    refused lib/misc/a.c '"nat/nat.h"' 'lib/misc is not a layer'
}

@test "nothing above the kernels sees the folder of one" {
    refused lib/ring/a.c '"kernel/ifma/ifma.h"' 'only lib/kernel'
}

@test "two files of a program may not include each other" {
    plant cli/plot/a.c '"plot/b.h"'
    plant cli/plot/b.h '"plot/a.h"'
    run -1 "$TOP/scripts/check-layers" .
    expect_in_output cli/plot/b
}

@test "a folder has at most 40 files" {
    mkdir cli/base
    touch cli/base/{1..40}.c
    run -0 "$TOP/scripts/check-layers" .
    touch cli/base/41.c
    run -1 "$TOP/scripts/check-layers" .
    expect_in_output 'cli/base has 41 files'
}

@test "the programs are refused the library's insides" {
    refused cli/base/a.c '"nat/nat.h"' 'only lib/include'
    refused cli/base/a.c '"base/digit.h"' 'only lib/include'
    refused bench/base/a.c '"../lib/nat/nat.h"' 'only lib/include'
}

@test "tmbench has one door, from one file" {
    refused bench/race/a.c '"kernel/kernel.h"' 'only lib/include'
    refused bench/race/inside.c '"nat/nat.h"' 'only lib/include'
    plant bench/race/inside.c '"kernel/kernel.h"'
    run -0 "$TOP/scripts/check-layers" .
}

@test "the library and tmcalc are refused the rivals" {
    refused lib/api/a.c '<gmp.h>' 'GMP and OpenSSL'
    refused cli/base/a.c '<openssl/bn.h>' 'GMP and OpenSSL'
}
