#!/usr/bin/env bats
# The limits on size and nesting, and inputs that are long but within them.

load helpers

@test "a value past the size limit is refused without the work" {
    # Computing any of these would take far more processor time than this.
    ulimit -S -t 10
    for program in 9^9^9^9 '1 << 2^40' '3^170000000' '2^2^28' 1e80807125 1e99999999999999999999 \
        'pow(-7, 10^30)' 'sqr((1 << 2^27 + 1) - 1)' '((1 << 2^27) - 1) * ((3 << 2^27) - 1)'; do
        fails 4 'size limit of 268435456 bits' "$program"
    done
    gives 1 '1 << 2^28 - 1 > 0'
}

@test "--max-bits is exact" {
    table --max-bits 8 <<'END'
255 -> 255
-0x00000000000000000ff -> -255
2e2 -> 200
15 * 17 -> 255
sqr(15) -> 225
3^5 -> 243
2^7 -> 128
1 << 7 -> 128
lcm(85, 51) -> 255
200^200 % 251 -> 1
END
    for program in 256 0x100 3e2 255+1 -255-1 16*16 'sqr(16)' 2^8 3^6 '1 << 8' 'lcm(16, 17)'; do
        fails 4 'size limit of 8 bits' --max-bits 8 "$program"
    done
    gives 1 --max-bits 1585 '3^1000 > 0'
    fails 4 'size limit' --max-bits 1584 '3^1000 > 0'
    gives 1 --max-bits 2000 '((1 << 1000) - 1)^2 > 0'
}

@test "nesting stops at 1,000 levels" {
    gives 7 "$(repeat 1000 '(')7$(repeat 1000 ')')"
    gives 1 "$(repeat 1000 '0 < 1 << 0 + 1 * abs(')1$(repeat 1000 ')')"
    fails 4 '1000 levels' "$(repeat 1001 '(')7$(repeat 1001 ')')"
    for opener in '(' - + '1^' 'abs('; do
        fails 4 '1000 levels' < <(repeat 100000 "$opener")
    done
}

@test "a flat chain or list of any length is not nesting" {
    gives 1000000 < <(repeat 999999 '1+'; echo 1)
    gives 100000 < <(echo 'max(0'; seq -f ', %.0f' 100000; echo ')')
}

@test "memory does not grow with the number of lines" {
    (ulimit -v 16000 && "$TMCALC" 1) &>/dev/null || skip 'this build cannot start in 16 MB'
    line="1 + 1 # $(repeat 200 .)\\n"
    count=$(repeat 200000 "$line" | (ulimit -v 16000 && "$TMCALC") | grep -c '^2$')
    [[ $count == 200000 ]]
}

@test "running out of memory is status 4" {
    (ulimit -v 16000 && "$TMCALC" 1) &>/dev/null || skip 'this build cannot start in 16 MB'
    code=0
    err=$(ulimit -v 16000 && "$TMCALC" '1 << 2^28 - 1' 2>&1) || code=$?
    [[ $code == 4 && $err == 'tmcalc: '*'out of memory'* ]]
}
