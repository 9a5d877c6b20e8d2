#!/usr/bin/env bats
# Comparing saved files.
# shellcheck disable=SC2016 # the quoted dollars and backquotes are meant
load helpers

HEADER=schema,op,lambda,k,n,modulus,impl,algo,w,kernel,samples,median_ns,min_ns,ci_low_ns,ci_high_ns,absent,instructions,cpu,compiler,seed,date,label,noisy,commit,version

# timed LAMBDA MEDIAN [LOW HIGH [MINIMUM [NOISY]]]: a row. Variables set its other cells.
timed() {
    echo "1,mul,$1,,,,${impl:-tmath},auto,${w:-},${kernel-adx},20,$2,${5:-${3:-$2}},${3:-$2},${4:-$2},,,${cpu:-A},${compiler:-cc 1},${seed:-1},${date:-2020-01-01T00:00:00Z},${label:-},${6:-0},${commit:-},${version:-}"
}

# counted LAMBDA INSTRUCTIONS
counted() {
    echo "1,mul,$1,,,,tmath,auto,,adx,,,,,,,$2,A,cc 1,1,${date:-2020-01-01T00:00:00Z},,0,,"
}

# absent LAMBDA
absent() {
    echo "1,mul,$1,,,,tmath,auto,,adx,0,,,,,no way,,A,cc 1,1,${date:-2020-01-01T00:00:00Z},,0,,"
}

# rival LAMBDA MEDIAN
rival() {
    impl=gmp kernel='' timed "$@"
}

# run_of DAY LAMBDA=MEDIAN...: the rows of that day's commit.
run_of() {
    local pair
    for pair in "${@:2}"; do
        date=2020-01-0$1T00:00:07Z commit=${commit-c$1} timed "${pair%=*}" "${pair#*=}"
    done
}

# old ROW..., new ROW...
old() { printf '%s\n' "$HEADER" "$@" >old.csv; }
new() { printf '%s\n' "$HEADER" "$@" >new.csv; }

# gives STATUS [OPTION...]: compares old.csv with new.csv.
gives() {
    run "-$1" tmbench compare old.csv new.csv "${@:2}"
}

# shows PATTERN: a line of the last output.
shows() {
    grep -E -- "$1" <<<"$output" || { echo "$output" && return 1; }
}

@test "changes, their intervals and their geometric mean" {
    # 1.03 and 1.04 are about 3% and 4%: together about 5%.
    old "$(timed 64 1000 1000 1030)" "$(timed 128 1000)" "$(impl=gmp kernel='' timed 64 500)"
    new "$(timed 64 2080 2000 2080)" "$(timed 128 500)" "$(impl=gmp kernel='' timed 64 505)"
    gives 1
    shows '^mul λ=64 +tmath auto \(adx\) +1.000 µs +2.080 µs +\+108.0% +\+98.0% to \+108.0% +SLOWER$'
    shows '^mul λ=128 .* -50.0% +faster$'
    shows '^mul λ=64 +gmp auto .* \+1.0% +rival$'
    shows '^Geometric mean .*: \+2.0% \(-0.5% to \+2.0%\)'
    [ "${lines[-1]}" = "FAIL: 1 of 2 cases slower by more than 10%, 1 faster" ]
    [[ $output != *Warning* ]]

    gives 1 --format markdown
    [ "${lines[0]}" = "### FAIL: 1 of 2 cases slower by more than 10%, 1 faster" ]
    [[ ${lines[3]} == "| mul λ=64 | tmath auto (adx) |"*"| SLOWER |" && ${lines[5]} == Geometric* ]]

    gives 1 --format json
    shows '^\{"verdict": "fail", "slower": 1, "faster": 1, "threshold_percent": 10, "source": "times",$'
    shows '"lambda": 64, .*"value": 2080\}, "ratio": 2.08, "low": 1.980[0-9]*, "high": 2.08, .*"slower"'
}

@test "the threshold is the tolerated slowdown" {
    old "$(timed 64 1000)"
    new "$(timed 64 1090)"
    gives 0
    shows '^PASS: 0 of 1 cases'
    gives 1 --threshold 8.5%
    new "$(timed 64 1110)"
    gives 1
    gives 0 --threshold 12
    cp old.csv new.csv
    gives 0 --threshold 0
}

@test "noise is allowed for, the more so among many cases" {
    local others=() lambda
    old "$(timed 64 1000 1000 1000 950)"
    new "$(timed 64 1200 1130 1220 1090)"
    gives 1
    for lambda in {101..119}; do others+=("$(timed "$lambda" 1000)"); done
    old "$(timed 64 1000 1000 1000 950)" "${others[@]}"
    new "$(timed 64 1200 1130 1220 1090)" "${others[@]}"
    gives 0
    shows 'λ=64 .* in doubt$'
    [[ ${lines[-1]} == 'PASS: '*', 1 in doubt [mul λ=64, tmath auto (adx)]' ]]
    # Rivals are not on trial, so they do not count.
    sed -i '3,$s/tmath/gmp/' old.csv new.csv
    gives 1
}

@test "a busy runner is no regression, and does not hide a large one" {
    old "$(timed 64 1000 995 1005 900)"
    new "$(timed 64 1200 1195 1205 980)"
    gives 0
    new "$(timed 64 1800 1795 1805 1050 1)"
    gives 0
    shows 'in doubt, noisy$'
    new "$(timed 64 1800 1795 1805 1150 1)"
    gives 1
    # Interruptions have stretched the old interval, but every new sample is slower.
    old "$(timed 64 1000 990 90000 980 1)"
    new "$(timed 64 5000 4900 5100 4800)"
    gives 1
}

@test "a case is judged against the rivals that were timed beside it" {
    old "$(timed 64 1000)" "$(rival 64 1000)" "$(timed 128 1000)" "$(rival 128 1000)"
    new "$(timed 64 1800)" "$(rival 64 1700)" "$(timed 128 1000)" "$(rival 128 1000)"
    gives 0
    new "$(timed 64 1800)" "$(rival 64 1000)" "$(timed 128 1000)" "$(rival 128 1700)"
    gives 1
    new "$(timed 64 3000)" "$(rival 64 1700)" "$(timed 128 1000)" "$(rival 128 1000)"
    gives 1
    # A machine that has become faster cannot hide a case, nor earn it a gain.
    new "$(timed 64 1000)" "$(rival 64 500)" "$(timed 128 500)" "$(rival 128 500)"
    gives 0
    shows '^PASS: .* 0 faster, 1 in doubt \[mul λ=64,'
}

@test "another version of a rival excuses nothing" {
    old "$(timed 64 1000)" "$(version=6 rival 64 1000)"
    new "$(timed 64 1800)" "$(version=7 rival 64 1800)"
    gives 1
}

@test "the variation between runs is allowed for, up to a limit" {
    old "$(timed 64 1000)" "$(rival 64 1000)" "$(rival 128 1000)"
    new "$(timed 64 1200)" "$(rival 64 1000)" "$(rival 128 1000)"
    gives 1
    new "$(timed 64 1200)" "$(rival 64 1000)" "$(rival 128 1100)"
    gives 0
    shows '^Allowed for the variation between the runs: 15.4%'
    new "$(timed 64 1350)" "$(rival 64 1000)" "$(rival 128 9000)"
    gives 1
}

@test "a case without rivals is judged by what the other cases met" {
    old "$(timed 64 1000)" "$(timed 128 1000)" "$(rival 128 1000)"
    new "$(timed 64 1500)" "$(timed 128 1500)" "$(rival 128 1500)"
    gives 0
    new "$(timed 64 1500)" "$(timed 128 1000)" "$(rival 128 1000)"
    gives 1
    old "$(timed 64 1000)" "$(timed 128 1000)"
    new "$(timed 64 1500)" "$(timed 128 1500 1490 1510 1000 1)"
    gives 0
    new "$(timed 64 2500)" "$(timed 128 9000 1490 9100 1000 1)"
    gives 1
}

@test "a rival never fails the comparison" {
    old "$(timed 64 1000)" "$(impl=gmp timed 64 1000)"
    new "$(timed 64 1000)" "$(impl=gmp timed 64 2000)"
    gives 0
    shows "^Warning: the rivals' times moved by \+100.0%"
    shows '^Geometric mean .*: \+0.0%'
}

@test "every column of a case or contender tells rows apart" {
    local column
    for column in op lambda k n modulus race inputs base_bits batch impl algo threads table_budget; do
        sample | sed '1s/$/,inputs,base_bits,batch,threads,table_budget/; 1!s/$/,,,,,/' >old.csv
        awk -F, -v OFS=, -v name="$column" '
            NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i }
            NR == 2 { $at[name] = 7 } 1' old.csv >new.csv
        gives 1
        shows 'one side only are not compared: 1 old, 1 new'
    done
}

@test "a case that is gone or absent fails, and a new one is listed" {
    old "$(timed 64 1000)" "$(timed 128 1000)" "$(timed 512 1000)"
    new "$(timed 64 1000)" "$(timed 256 1000)" "$(absent 512)"
    gives 1
    [ "${lines[-1]}" = "FAIL: 0 of 1 cases slower by more than 10%, 0 faster, 2 missing [mul λ=128, tmath auto (adx); mul λ=512, tmath auto (adx)]" ]
    gives 1 --format json
    shows '^\{"verdict": "fail", "slower": 0'
    shows '^"missing": 2,'
    gives 0 --allow-missing
    shows '^PASS: .* 2 missing'
    [ "$(sed -n '/^Only in the old/,/^$/p' <<<"$output" | grep -o 'λ=[0-9]*' | xargs)" = "λ=128 λ=512" ]
    [ "$(sed -n '/^Only in the new/,/^$/p' <<<"$output" | grep -o 'λ=[0-9]*')" = "λ=256" ]
    gives 0 --allow-missing --format json
    [ "$(sed -n '/^"only_new"/,$p' <<<"$output" | grep -o '"lambda": [0-9]*')" = '"lambda": 256' ]
}

@test "a kernel meets itself, or the other side's only one with a warning" {
    old "$(kernel=ifma timed 64 1000)"
    new "$(cpu=B compiler='cc 2' seed=2 timed 64 3000)"
    gives 1
    shows 'tmath auto \(ifma → adx\)'
    shows '^Warning: the kernel differs in 1 of 1 cases: ifma → adx'
    shows '^Warning: the CPU differs .*: A → B'
    shows '^Warning: the compiler differs .*: cc 1 → cc 2'
    shows '^Warning: the seed differs .*: 1 → 2'
    old "$(kernel=ifma timed 64 1000)" "$(timed 64 3000)"
    gives 1
    shows '^FAIL: 0 of 1 .* 1 missing \[mul λ=64, tmath auto \(ifma\)'
}

@test "so does a window, as the library may have chosen another" {
    old "$(w=4 timed 64 1000)"
    new "$(w=5 timed 64 1000)"
    gives 0
    shows 'w=4 → 5'
    new "$(w=5 timed 64 3000)"
    gives 1
    new "$(w=5 timed 64 3000)" "$(w=4 timed 64 1000)"
    gives 0
}

@test "names in capitals are the same names, and an empty cell is one thread" {
    sample | sed '1s/$/,threads/; 1!s/$/,1/' >old.csv
    sample | sed '1!y/abcdefghijklmnopqrstuvwxyz/ABCDEFGHIJKLMNOPQRSTUVWXYZ/' >new.csv
    gives 0
    [[ $output != *'Only in'* ]]
    sed -i 's/,1000,980.5,990,1010,/,1500,1480.5,1490,1510,/' new.csv
    gives 1
    shows '^FAIL: 1 of 3 cases'
}

@test "a run that was killed fails, but a rival that is missing does not" {
    sample >old.csv
    sample | sed 9q >new.csv
    gives 1
    sample | grep -v openssl >new.csv
    gives 0
}

@test "a seed is the same however a spreadsheet writes it, and a long one is kept from rounding" {
    old "$(seed=1000 timed 64 1000)"
    for form in 1000.0 1.00E+03 ' 1000 '; do
        new "$(seed=$form timed 64 1001)"
        gives 0
        [[ $output != *Warning* ]]
    done
    quick --op mul --lambda 64 --impl tmath --seed 18446744073709551615 >long.csv
    [ "$(cells seed <long.csv)" = "'18446744073709551615" ]
    tmbench table --format json long.csv | grep -F '"seed": "18446744073709551615"'
}

@test "of a case that comes twice the latest run counts, with a warning" {
    old "$(timed 64 1000)"
    new "$(date=2021-01-01T00:00:00Z timed 64 2000)" "$(timed 64 1000)"
    gives 1
    shows '^Warning: new.csv holds several runs.*: 1\)'
    new "$(timed 64 2000)" "$(timed 64 1000)"
    gives 0
}

@test "a history that holds the new run offers the run before" {
    new "$(run_of 3 64=2000 256=1000)"
    old "$(run_of 1 64=2000)" "$(run_of 2 64=1000)" "$(run_of 3 64=2000 256=1000)" "$(run_of 4 64=2000 512=1)"
    gives 1
    shows '^Warning: old.csv already holds the new run'
    shows 'not compared: 0 old, 1 new'
    shows '^FAIL: 1 of 1 cases'
    # As a spreadsheet saves it.
    sed -i 's/T00:00:07Z/ 00:00/' old.csv
    gives 1
    shows '^FAIL: 1 of 1 cases'
    # Two runs in one second, and counts.
    old "$(counted 64 1000)" "$(counted 64 2000)"
    new "$(counted 64 2000)"
    gives 1
    # Equal counts of another day are another run.
    new "$(date=2021-01-01 counted 64 2000)"
    gives 0
    [[ $output != *'new run'* ]]
}

@test "a history's first run can only meet itself, with a warning" {
    new "$(run_of 1 64=1000)"
    cp new.csv old.csv
    gives 0
    shows '^Warning: both sides hold the same run'
}

@test "a history against itself is its last run against the one before" {
    local commit
    for commit in '' same; do
        old "$(run_of 1 64=1000 128=1000)" "$(run_of 2 64=2000 128=1000)"
        cp old.csv new.csv
        gives 1
        shows '^FAIL: 1 of 2'
        run_of 3 64=2000 | tee -a old.csv >>new.csv
        gives 1
        shows '^FAIL: 0 of 1 .* 1 missing'
    done
}

@test "earlier commits neither stand in for a lost case nor bring one back" {
    old "$(run_of 1 64=1000 128=1000)"
    new "$(run_of 2 64=1000 128=1000)" "$(run_of 3 64=1000)"
    gives 1
    shows '1 missing'
    cp new.csv old.csv
    new "$(run_of 4 64=1000)"
    gives 0
    # Runs of one commit that were joined all count.
    old "$(commit=a run_of 1 64=1000)" "$(commit=a run_of 2 128=1000)"
    new "$(commit=b run_of 3 64=1000)" "$(commit=b run_of 4 128=1000)"
    gives 0
    shows '^PASS: 0 of 2'
    new "$(commit=b run_of 4 128=1000)"
    gives 1
}

@test "a history of several machines offers this machine's run" {
    old "$(run_of 1 64=1000)" "$(cpu=B run_of 2 64=3000 128=3000)"
    new "$(run_of 3 64=2000)"
    gives 1
    shows '^FAIL: 1 of 1 cases slower by more than 10%, 0 faster$'
}

@test "where both files have times and counts, either can fail" {
    old "$(timed 64 1000)" "$(counted 64 1000)"
    new "$(timed 64 1001)" "$(counted 64 2000)"
    gives 1
    shows 'the counts are compared'
    new "$(timed 64 2000)" "$(counted 64 1000)"
    gives 1
    shows 'the times are compared'
    # What cannot be counted has still been timed.
    old "$(timed 64 1000)" "$(counted 64 1000 | sed s/adx/portable/)"
    new "$(timed 64 1001)" "$(date=2021-01-01 absent 64)" "$(date=2021-01-01 counted 64 1000 | sed s/adx/portable/)"
    gives 0
}

@test "joined parts, standard input and a spreadsheet's form compare as the original" {
    sample >old.csv
    sample | sed 's/,1000,980.5,990,1010,/,1500,1480.5,1490,1510,/' >whole.csv
    run -1 tmbench compare old.csv - <whole.csv
    local expected=$output
    { sed 5q whole.csv && sed 2,5d whole.csv; } >parts.csv
    { printf '\xef\xbb\xbf' && { sed 1q whole.csv | tr '[:lower:]' '[:upper:]' && echo ,,, &&
        sed 1d whole.csv | sort -r; } | sed -E 's/([^,]*),(.*)/\2,\1,/; s/[^,]+/"&"/g; s/$/\r/'; } >sheet.csv
    for file in parts.csv sheet.csv; do
        run -1 tmbench compare old.csv - <"$file"
        [ "$output" = "$expected" ]
    done
}

@test "instruction counts have a threshold of 1% and a noise of 0.1%" {
    old "$(counted 64 100000)"
    new "$(counted 64 101050)"
    gives 0
    new "$(counted 64 101200)" "$(timed 128 1000)"
    gives 1
    shows ' 100000 +101200 +\+1.2% +\+1.1% to \+1.3% +SLOWER$'
    shows '^Warning: times and instruction counts are mixed: the counts are compared'
    new "$(timed 64 1000)"
    refused "new.csv holds times and old.csv instruction counts" tmbench compare old.csv new.csv
}

@test "what tmbench measures passes against itself" {
    quick --op mul,exptmod --lambda 128 --k 16 >old.csv
    cp old.csv new.csv
    gives 0 --threshold 0
    shows '^PASS: 0 of [1-9]'
}

@test "a bad file on either side is never a pass" {
    sample >good.csv
    : >empty.csv
    printf 'PK\3\4\0\0\1' >binary.csv
    sample | head -c -30 >short.csv
    sample | cut -d, -f1-11,13- >column.csv
    sample | sed '3s/^1/2/' >schema.csv
    local fault
    for fault in "empty.csv:1: the file is empty" "binary.csv:1: " "short.csv:11: " \
        "column.csv:1: the header lacks the column 'median_ns'" "schema.csv:3: schema 2 is newer" \
        "missing.csv: No such file"; do
        refused "$fault" tmbench compare good.csv "${fault%%:*}"
        refused "$fault" tmbench compare "${fault%%:*}" good.csv --format json
    done
    sample | sed 's/,1000,980.5,/,9000,980.5,/' >edited.csv
    refused "edited.csv:2: median_ns is not between" tmbench compare good.csv edited.csv
}

@test "a history that holds the new run is not compared with itself, whatever changed" {
    new "$(kernel=portable run_of 2 64=5000)"
    old "$(run_of 1 64=1000)" "$(kernel=portable run_of 2 64=5000)"
    gives 1
    shows '\+400'
    old "$(run_of 1 64=1000)" "$(run_of 2 64=5000)"
    new "$(run_of 2 64=5000.4 | sed 's/T00:00:07Z/ 00:00/')"
    gives 1
    shows '\+400'
}

@test "neither a disturbed rival elsewhere nor one fast sample excuses a gross slowdown" {
    old "$(timed 64 1000)" "$(rival 128 1000)" "$(rival 256 1000)" "$(rival 512 1000)"
    new "$(timed 64 80000)" "$(rival 128 1000)" "$(rival 256 1000)" "$(rival 512 70000)"
    gives 1
    old "$(timed 64 1000)"
    new "$(timed 64 80000 79000 81000 1050 1)"
    gives 1
}

@test "counts that match do not hide times that are all renamed" {
    old "$(timed 64 1000)" "$(counted 512 1000)"
    new "$(timed 128 1000)" "$(counted 512 1000)"
    refused 'no case in common among the times' tmbench compare old.csv new.csv
    gives 0 --allow-missing
}

@test "nothing to compare is never a pass" {
    old "$(timed 64 1000)" "$(impl=gmp timed 256 1000)"
    new "$(timed 128 1000)"
    refused "old.csv and new.csv have no case in common" tmbench compare old.csv new.csv
    new "$(timed 128 1000)" "$(impl=gmp timed 256 1000)"
    refused "only for its rivals" tmbench compare old.csv new.csv
    new "$(absent 64)"
    refused "new.csv: no row has a time" tmbench compare old.csv new.csv
    refused "needs two files" tmbench compare old.csv
    refused "needs two files" tmbench compare old.csv old.csv old.csv
    refused "only one of OLD and NEW" tmbench compare - - <old.csv
    refused "no CSV form" tmbench compare old.csv old.csv --format csv
}

@test "labels and file names stay text" {
    local name=$'a|`b`\n# <c>\xff.csv'
    old "$(label=$'"=""x"" `y` <b>|\nFAIL"' timed 64 1000)"
    cp old.csv "$name"
    run -0 tmbench compare old.csv "$name"
    [ "${lines[1]}" = 'New: a|`b` # <c>?.csv, ="x" `y` <b>| FAIL, 2020-01-01T00:00:00Z' ]
    run -0 tmbench compare old.csv "$name" --format markdown
    grep -Fx 'New: a\|\`b\` \# &lt;c&gt;?.csv, =&quot;x&quot; \`y\` &lt;b&gt;\| FAIL, 2020-01-01T00:00:00Z' <<<"$output"
    run -0 tmbench compare old.csv "$name" --format json
    grep -F '"name": "a|`b`\u000a# <c>?.csv", "commit": null, "label": "=\"x\" `y` <b>|\u000aFAIL"' <<<"$output"
}
