# Opens the picture, `width` by `height` pixels or as much wider as `title` and `subtitle` need,
# and writes those two at the top. `margin` is the extra width on each side. across() and down()
# turn pixels from the top left into screen coordinates.

unset datafile
needed = larger(8.4 * strlen(title), 7.8 * smaller(strlen(subtitle), 300)) + 30
margin = larger(0, needed - width) / 2
width = int(width + 2 * margin)
height = int(height)
across(pixels) = (margin + pixels) / real(width)
down(pixels) = 1 - pixels / real(height)

if (is_png) {
    set terminal pngcairo size width, height noenhanced font text_font background "white"
} else {
    set terminal svg size width, height noenhanced font text_font background "white"
}
set output picture
set label 1 title at screen 0.5, down(22) center font sized(15)
# Keep this grey: by it tmbench recognises the pictures that it may overwrite, of any release.
set label 2 subtitle at screen 0.5, down(44) center textcolor "#444444"
set border linecolor "#999999"
set tics font small_font textcolor "black"
unset key
