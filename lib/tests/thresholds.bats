#!/usr/bin/env bats
# The threshold file: what the compiler refuses, and make's THRESHOLDS.

load helpers

DEFAULTS=$TOP/lib/kernel/thresholds.def

# Compiles with ./given.def, to ./given.s. As in make, a warning stops nothing.
compile_given() {
    compile_c -Wno-error -I"$TOP/lib" -I. -DTMATH_THRESHOLDS='"given.def"' -g0 -fno-lto -S \
        -o given.s "$TOP/lib/kernel/thresholds.c"
}

# refused SED_SCRIPT CAUSE: the first error names the cause, or one of several with | between.
refused() {
    sed "$1" "$DEFAULTS" >given.def
    run ! compile_given
    if ! grep -m 1 'error: ' <<<"$output" | grep -qF "${2//|/$'\n'}"; then
        echo "$1: expected '$2' first in: $output"
        return 1
    fi
}

# row NAME VALUES prints a sed script that sets them.
row() {
    echo "s/^THRESHOLD($1,.*/THRESHOLD($1, $2)/;"
}

@test "a damaged threshold file stops the build with the cause" {
    refused d 'it is empty'
    refused "/(to_radix/,\$d" 'it is truncated'
    refused '/(to_radix/{s/)//;q}' 'unterminated|within macro arguments'
    refused '/(to_radix/d' 'to_radix is missing'
    refused '/_FORMAT/d' 'THRESHOLDS_FORMAT is missing'
    refused 's/(to_radix/(toom/' known_threshold_toom
    refused '/(to_radix/p' repeated_threshold_to_radix
    refused 's/_FORMAT(.*/_FORMAT(99)/; s/(to_radix/(toom/' 'format 99 is newer'
}

@test "a bad threshold stops the build with its name and kernel" {
    refused "$(row to_radix '12.5, 12, 12')" 'to_radix (portable) is not a whole number'
    refused "$(row to_radix '12, -12, 12')" 'to_radix (adx) is negative'
    refused "$(row to_radix '12, 12, 4294967308')" 'to_radix (ifma) is too large'
    refused "$(row to_radix '12, 012, 12')" 'to_radix (adx) has a leading zero'
    refused "$(row to_radix '12, 12, 3')" 'to_radix is below its least value, 4'
    refused "$(row div_recursive '9, 9, 9')$(row div_newton '9, 8, 9')" \
        'div_newton is below div_recursive'
    refused "$(row montgomery52 '9, 9, 9')$(row brief_montgomery52 '9, 9, 8')" \
        'brief_montgomery52 is below montgomery52'
}

@test "CRLF, a byte-order mark and no last line end change nothing" {
    cp "$DEFAULTS" given.def
    compile_given
    mv given.s clean.s
    printf '\xef\xbb\xbf%s' "$(sed 's/$/\r/' "$DEFAULTS")" >given.def
    compile_given
    cmp clean.s given.s
}

@test "make follows THRESHOLDS and the file's text, whatever its path and age" {
    local object=$PWD/out/obj/release/lib/kernel/thresholds.o file="$PWD/it's \$my #1: file"
    remake() {
        env -u MAKEFLAGS -u THRESHOLDS make -C "$TOP" BUILD="$PWD/out" CFLAGS=-O0 "$object" "$@"
    }
    remake
    cp "$object" default.o
    sed "$(row to_radix '77777, 77777, 77777')" "$DEFAULTS" >"$file"
    touch -t 200101010000 "$file"
    remake THRESHOLDS="$file"
    run -1 cmp "$object" default.o
    [[ $(remake THRESHOLDS="$file") != *' CC '* ]]
    : >"$file"
    run -2 remake THRESHOLDS="$file"
    [[ $output == *'it is empty'* ]]
    run -2 remake THRESHOLDS=/no/such.def
    [[ $output == *'/no/such.def: not a file'* ]]
    remake
    cmp "$object" default.o
}
