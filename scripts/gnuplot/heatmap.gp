# tmath's speed as a multiple of a rival's, over λ and k, from a result file of tmbench.
#
#   gnuplot -c heatmap.gp RESULTS.csv PICTURE.svg [NAME=VALUE ...]
#
# The picture may also end in .png. The names are:
#   op, modulus, race, kernel   which rows to draw; by default, as in the first of tmath's rows
#                               that fits the others
#   rival                       gmp or openssl; by default, the faster one in each cell
#   title, subtitle             by default, what is drawn and the CPU
#
# Text from the arguments and the file is only ever held in variables, never evaluated.

if (ARGC < 2) {
    print "usage: gnuplot -c heatmap.gp RESULTS.csv PICTURE.svg [NAME=VALUE ...]"
    exit status 2
}
set encoding utf8
set datafile separator comma
set datafile columnheaders

# ---- Arguments ----

# gnuplot would run a name that starts with < or | as a command.
as_path(name) = name[1:1] eq "/" ? name : "./" . name
data = as_path(ARG1)
picture = as_path(ARG2)

op = modulus = race = kernel = rival = title = subtitle = ""
do for [i = 3:ARGC] {
    argument = value(sprintf("ARG%d", i))
    name = argument[1:strstrt(argument, "=") - 1]
    text = argument[strlen(name) + 2:]
    known = name eq "op" ? (op = text, 1) : name eq "modulus" ? (modulus = text, 1) : \
        name eq "race" ? (race = text, 1) : name eq "kernel" ? (kernel = text, 1) : \
        name eq "rival" ? (rival = text, 1) : name eq "title" ? (title = text, 1) : \
        name eq "subtitle" ? (subtitle = text, 1) : 0
    if (!known) {
        print "heatmap.gp: unknown argument: " . argument
        exit status 2
    }
}

# ---- Reading. Each `stats` is a pass over the rows, made for its assignments. ----

fits(wanted, name) = wanted eq "" || strcol(name) eq wanted
in_series(_) = fits(op, "op") && fits(modulus, "modulus") && fits(race, "race")
is_timed(_) = strcol("median_ns") ne ""
is_ours(_) = strcol("impl") eq "tmath" && strcol("algo") eq "auto" && fits(kernel, "kernel")
is_rival(_) = strcol("impl") ne "tmath" && fits(rival, "impl")
k_of(_) = strcol("k") eq "" ? 0 : int(column("k"))

# The first of our rows settles what the arguments left open.
found = 0
settle(_) = (op = strcol("op"), modulus = strcol("modulus"), race = strcol("race"), \
    kernel = strcol("kernel"), cpu = strcol("cpu"), found = 1)
stats data using (!found && in_series(0) && is_ours(0) && is_timed(0) ? settle(0) : 0) nooutput
if (!found) {
    print "heatmap.gp: " . ARG1 . " has no such row of tmath"
    exit status 2
}
is_drawn(_) = in_series(0) && strcol("cpu") eq cpu

# An axis is a string of its distinct sizes, each in a field of the same width.
FIELD = 12
field(size) = sprintf(" %10d ", size)
with_size(axis, size) = strstrt(axis, field(size)) ? axis : axis . field(size)
index_of(axis, size) = (strstrt(axis, field(size)) - 1) / FIELD + 1
size_at(axis, i) = int(axis[(i - 1) * FIELD + 1:i * FIELD] + 0)
rank_of(axis, i) = sum [j = 1:strlen(axis) / FIELD] size_at(axis, j) <= size_at(axis, i)

lambdas = ks = ""
extend(_) = (lambdas = with_size(lambdas, int(column("lambda"))), ks = with_size(ks, k_of(0)), 0)
stats data using (is_drawn(0) ? extend(0) : 0) nooutput
columns = strlen(lambdas) / FIELD
rows = strlen(ks) / FIELD

array X[columns]
array Y[rows]
do for [i = 1:columns] { X[i] = rank_of(lambdas, i) }
do for [i = 1:rows] { Y[i] = rank_of(ks, i) }

# Times meet only within one run: a row of another run starts its cell afresh.
cells = columns * rows
array Run[cells]
array Ours[cells]
array Theirs[cells]
array Speed[cells]
do for [c = 1:cells] { Run[c] = "-"; Speed[c] = NaN }
enter(c, run, time) = ( \
    Run[c] ne run ? (Run[c] = run, Ours[c] = 0, Theirs[c] = 0) : 0, \
    is_ours(0) ? (Ours[c] = time) : 0, \
    is_rival(0) && (Theirs[c] == 0 || time < Theirs[c]) ? (Theirs[c] = time) : 0, \
    Ours[c] > 0 && Theirs[c] > 0 ? (Speed[c] = Theirs[c] / Ours[c]) : 0)
cell_of(_) = (index_of(ks, k_of(0)) - 1) * columns + index_of(lambdas, int(column("lambda")))
run_of(_) = strcol("date") . strcol("seed") . strcol("commit")
stats data using (is_drawn(0) && is_timed(0) ? enter(cell_of(0), run_of(0), column("median_ns")) \
    : 0) nooutput
unset datafile

# ---- Layout, in pixels ----

if (title eq "") {
    title = sprintf("tmath (%s) against %s: %s%s, %s race", kernel, \
        rival eq "" ? "the faster rival" : rival, op, \
        modulus eq "" ? "" : ", " . modulus . " modulus", race)
}
if (subtitle eq "") { subtitle = cpu }

larger(a, b) = a > b ? a : b
smaller(a, b) = a < b ? a : b
has_k = size_at(ks, 1) > 0
shrink = smaller(1, 60.0 / larger(columns, rows))
map_width = columns * shrink * smaller(130, larger(60, 560.0 / columns))
map_height = rows * shrink * smaller(80, larger(38, 300.0 / rows))
bar_height = larger(map_height, 200)
top = 70
bottom = 70
text_width = larger(8.6 * strlen(title), 8 * smaller(strlen(subtitle), 300)) + 30
width = int(larger(map_width + 240, text_width))
height = int(top + bar_height + bottom)
left = (width - map_width - 240) / 2 + 100
map_bottom = bottom + (bar_height - map_height) / 2

# cairo measures fonts in points, SVG in pixels.
is_png = picture[strlen(picture) - 3:] eq ".png"
sized(pixels) = sprintf("sans,%.1f", is_png ? pixels * 0.75 : pixels)
title_font = sized(15)
text_font = sized(14)
bar_font = sized(13)
cell_font = sized(14 * shrink)
axis_font = sized(13 * shrink)
if (is_png) {
    set terminal pngcairo size width, height noenhanced font text_font background "white"
} else {
    set terminal svg size width, height noenhanced font text_font background "white"
}
set output picture

set lmargin at screen left / real(width)
set rmargin at screen (left + map_width) / real(width)
set bmargin at screen map_bottom / real(height)
set tmargin at screen (map_bottom + map_height) / real(height)
set label 1 title at screen 0.5, 1 - 22.0 / height center font title_font
set label 2 subtitle at screen 0.5, 1 - 44.0 / height center textcolor "#444444"

unset key
set border linecolor "#999999"
set xrange [0.5:columns + 0.5]
set yrange [0.5:rows + 0.5]
set xlabel "λ (bits)"
set xtics scale 0 font axis_font textcolor "black" ()
do for [i = 1:columns] { set xtics add (sprintf("%d", size_at(lambdas, i)) X[i]) }
if (has_k) {
    set ylabel "k (bits)"
    set ytics scale 0 font axis_font textcolor "black" ()
    do for [i = 1:rows] { set ytics add (sprintf("%d", size_at(ks, i)) Y[i]) }
} else {
    unset ytics
}

# Orange against blue stays apart under every common kind of colour blindness. The scale is the
# same in all pictures: log2 of the speed, from 1/8 to 8.
set palette defined (-3 "#8c3b00", -1.5 "#f0a04b", 0 "#f2f2f2", 1.5 "#6baed6", 3 "#08458c")
set cbrange [-3:3]
set cbtics scale 0 font bar_font textcolor "black" \
    ("≤ 1/8" -3, "1/4" -2, "1/2" -1, "1" 0, "2" 1, "4" 2, "≥ 8" 3)
set cblabel "speed (× the rival's)"
set colorbox user origin screen (left + map_width + 24) / real(width), bottom / real(height) \
    size screen 18.0 / width, bar_height / real(height)

# ---- Drawing. A cell without a speed is undefined, so it stays blank. ----

x_of(c) = X[(int(c) - 1) % columns + 1]
y_of(c) = Y[(int(c) - 1) / columns + 1]
shade(speed) = log(speed) / log(2)
ink(speed) = abs(shade(speed)) > 2.2 ? 0xffffff : 0x000000
caption(speed) = sprintf(speed >= 99.95 ? "%.0f" : speed >= 9.995 ? "%.1f" : \
    speed >= 0.0995 ? "%.2f" : "%.3f", speed)
if_measured(c, value) = Speed[c] == Speed[c] ? value : NaN

plot Speed using (if_measured($1, x_of($1))):(y_of($1)):(0.485):(0.475):(shade($2)) \
        with boxxyerror fillstyle solid noborder linecolor palette, \
    Speed using (if_measured($1, x_of($1))):(y_of($1)):(caption($2)):(ink($2)) \
        with labels font cell_font textcolor rgb variable
unset output
