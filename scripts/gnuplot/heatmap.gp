# A heat map with a square, or cell, for each λ and k, from a result file of tmbench.
#
#   gnuplot -c heatmap.gp RESULTS.csv PICTURE.svg [NAME=VALUE ...]
#
# The picture may also end in .png. The names are:
#   show     speed    tmath's speed as a multiple of a rival's (the default)
#            fastest  the fastest explicit algorithm and its window
#            auto     auto's time as a multiple of the fastest explicit algorithm's
#   rival    gmp or openssl; by default, the faster one in each cell
#   algo     tmath's row in a map of speed: auto (the default), another algorithm at its fastest
#            window, or fastest
#   op, modulus, race, inputs, n, batch, kernel, cpu
#            which rows to draw; by default, as in the first of tmath's rows that fits the others
#   title, subtitle

script = "heatmap.gp"
settings = "show rival algo"
home = ARG0[1:strlen(ARG0) - strlen(script)]
call home . "common.gp" ARG1 ARG2 ARG3 ARG4 ARG5 ARG6 ARG7 ARG8 ARG9

show = either(setting("show"), "speed")
if (!place_in("speed fastest auto", show)) {
    print script . ": show is speed, fastest or auto"
    exit status 2
}
rival = setting("rival")
algo = either(setting("algo"), "auto")

# ---- Reading ----

# A cell compares two times. First is the least among tmath's rows of `algo`. Second is the least
# among the rivals' rows for show=speed, and otherwise among those of the explicit algorithms.

is_first(_) = is_ours(0) && (algo eq "fastest" || strcol("algo") eq algo)
is_second(_) = show ne "speed" ? is_explicit(0) : \
    !is_ours(0) && (rival eq "" || strcol("impl") eq rival)
held = "op modulus race inputs n batch kernel cpu"
distance(_) = is_timed(0) && (show eq "speed" ? is_first(0) : is_second(0)) ? 0 : NaN
load home . "series.gp"

lambdas = ks = ""
extend(_) = (lambdas = with_size(lambdas, size_of("lambda")), ks = with_size(ks, size_of("k")), 0)
stats data using (in_series(0) ? extend(0) : 0) nooutput
columns = count_of(lambdas)
rows = count_of(ks)

# Times of different runs must not be compared, so a row of another run resets its cell's times.
cells = columns * rows
array Run[cells]
array First[cells]
array Second[cells]
array Winner[cells]
array Window[cells]
array Value[cells]
do for [c = 1:cells] { Run[c] = "-"; Value[c] = NaN; Winner[c] = 1; Window[c] = 0 }
enter(c, run, time) = ( \
    Run[c] ne run ? (Run[c] = run, First[c] = FAR, Second[c] = FAR) : 0, \
    is_first(0) && time < First[c] ? (First[c] = time) : 0, \
    is_second(0) && time < Second[c] ? (Second[c] = time, Window[c] = size_of("w"), \
        Winner[c] = place_in(EXPLICIT, strcol("algo"))) : 0, \
    Second[c] == FAR ? 0 : show eq "fastest" ? (Value[c] = 1) : First[c] == FAR ? 0 : \
        (Value[c] = show eq "speed" ? Second[c] / First[c] : First[c] / Second[c]))
cell_of(_) = (rank_of(ks, size_of("k")) - 1) * columns + rank_of(lambdas, size_of("lambda"))
stats data using (is_timed(0) && in_series(0) ? \
    enter(cell_of(0), run_of(0), column("median_ns")) : 0) nooutput

# ---- Layout, in pixels ----

title = either(setting("title"), (show eq "fastest" ? "The fastest algorithm and window" : \
    show eq "auto" ? "auto against the best explicit choice" : \
    "tmath " . algo . " against " . either(rival, "the faster rival")) . ": " . series)

shrink = smaller(1, 60.0 / larger(columns, rows))
map_width = columns * shrink * smaller(130, larger(68, 560.0 / columns))
map_height = rows * shrink * smaller(80, larger(40, 300.0 / rows))
bar_height = larger(map_height, 200)
width = map_width + 240
height = bar_height + 140
load home . "canvas.gp"
map_top = 70 + (bar_height - map_height) / 2
set lmargin at screen across(100)
set rmargin at screen across(100 + map_width)
set tmargin at screen down(map_top)
set bmargin at screen down(map_top + map_height)

axis_font = sized(13 * shrink)
set xrange [0.5:columns + 0.5]
set yrange [0.5:rows + 0.5]
set xlabel "λ (bits)"
set xtics font axis_font scale 0 textcolor "black" ()
do for [size in lambdas] { set xtics add (size rank_of(lambdas, size + 0)) }
if (size_at(ks, 1) > 0) {
    set ylabel "k (bits)"
    set ytics font axis_font scale 0 textcolor "black" ()
    do for [size in ks] { set ytics add (size rank_of(ks, size + 0)) }
} else {
    unset ytics
}

# ---- Drawing. A cell without a value is undefined, so it stays blank. ----

x_of(c) = is_known(Value[c]) ? (int(c) - 1) % columns + 1 : NaN
y_of(c) = (int(c) - 1) / columns + 1
cell_font = sized((show eq "fastest" ? 12 : 14) * shrink)

if (show eq "fastest") {
    # The hue is the algorithm's, and a wider window is darker. Black text is legible on all.
    part(hue, shift, depth) = int(255 - depth * (255 - ((hue >> shift) & 255))) << shift
    tint(hue, depth) = part(hue, 16, depth) + part(hue, 8, depth) + part(hue, 0, depth)
    paint(c) = tint(Hue[Winner[c]], 0.25 + 0.08 * smaller(Window[c], 6))
    caption(c) = word(EXPLICIT, Winner[c]) . (Window[c] > 0 ? sprintf("\nw=%d", Window[c]) : "")
    set key at screen across(110 + map_width), down(70) left top Left reverse samplen 1.5 \
        spacing 1.4 font small_font
    plot Value using (x_of($1)):(y_of($1)):(0.485):(0.475):(paint($1)) notitle \
            with boxxyerror fillstyle solid noborder linecolor rgb variable, \
        Value using (x_of($1)):(y_of($1)):(caption($1)) notitle \
            with labels font cell_font offset 0, 0.35 * shrink, \
        for [a = 1:words(EXPLICIT)] keyentry title word(EXPLICIT, a) \
            with boxes fillstyle solid noborder linecolor rgb tint(Hue[a], 0.55)
} else {
    # Orange against blue stays apart under every common kind of colour blindness. Orange is bad
    # for tmath. The scale is logarithmic and the same in all pictures of a kind.
    set palette defined (-3 "#8c3b00", -1.5 "#f0a04b", 0 "#f2f2f2", 1.5 "#6baed6", 3 "#08458c")
    set cbrange [-3:3]
    if (show eq "speed") {
        shade(ratio) = log(ratio) / log(2)
        set cbtics scale 0 ("≤ 1/8" -3, "1/4" -2, "1/2" -1, "1" 0, "2" 1, "4" 2, "≥ 8" 3)
        set cblabel "speed (× the rival's)"
    } else {
        shade(ratio) = 3 * log(ratio) / log(1.5)
        set palette negative
        set cbtics scale 0 ("≤ 2/3" -3, "0.9" shade(0.9), "1" 0, "1.1" shade(1.1), "≥ 1.5" 3)
        set cblabel "auto's time (× the best)"
    }
    set colorbox user origin screen across(124 + map_width), down(70 + bar_height) \
        size screen 18.0 / width, bar_height / real(height)
    ink(ratio) = abs(shade(ratio)) > 2.2 ? 0xffffff : 0x000000
    caption(ratio) = sprintf(ratio >= 99.95 ? "%.0f" : ratio >= 9.995 ? "%.1f" : \
        ratio >= 0.0995 ? "%.2f" : "%.3f", ratio)
    plot Value using (x_of($1)):(y_of($1)):(0.485):(0.475):(shade($2)) \
            with boxxyerror fillstyle solid noborder linecolor palette, \
        Value using (x_of($1)):(y_of($1)):(caption($2)):(ink($2)) \
            with labels font cell_font textcolor rgb variable
}
unset output
