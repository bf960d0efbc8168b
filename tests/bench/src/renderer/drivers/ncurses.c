/* Draws a file of frames with ncursesw, as xterm-256color:  ncurses FRAMES OUTPUT PASSES
 *
 * FRAMES is 32-bit integers: width, height and frame count, then each cell's glyph, foreground
 * and background. The first pass is kept in OUTPUT; the others go to /dev/null and are timed, except
 * for their first frame. Prints one line of JSON:
 *   { ends: [offset in OUTPUT after each frame], cpuUs: [mean CPU a frame, for each timed pass] } */
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <fcntl.h>
#include <locale.h>
#include <stdint.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* The flag bits of a glyph. They must match BOLD and REVERSE in renderer-ansi. */
enum { BOLD = 1 << 24, REVERSE = 1 << 25 };

typedef struct { uint32_t width, height, frames; } Header;
typedef struct { uint32_t glyph; int32_t fg, bg; } FileCell;
typedef struct { int x, y; cchar_t ch; } Cell;
typedef struct { Cell *cells; int count; } Frame;

static void require(int ok, const char *message) {
  if (ok) return;
  fprintf(stderr, "%s\n", message);
  exit(1);
}

static double cpu_us(void) {
  struct timespec now;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return now.tv_sec * 1e6 + now.tv_nsec / 1e3;
}

/* Untimed: reads the cells a game would draw after clearing, and allocates their colour pairs. */
static Frame read_frame(FILE *in, int width, int height) {
  Frame frame = { malloc(sizeof(Cell) * width * height), 0 };
  require(frame.cells != NULL, "out of memory");
  for (int i = 0; i < width * height; i++) {
    FileCell source;
    require(fread(&source, sizeof source, 1, in) == 1, "truncated frames file");
    if (source.glyph == ' ' && source.bg < 0) continue;
    int pair = alloc_pair(source.fg, source.bg);
    require(pair >= 0, "cannot allocate a colour pair");
    Cell *cell = &frame.cells[frame.count++];
    cell->x = i % width;
    cell->y = i / width;
    attr_t flags = (source.glyph & BOLD ? A_BOLD : 0) | (source.glyph & REVERSE ? A_REVERSE : 0);
    setcchar(&cell->ch, (wchar_t[]){ source.glyph & ~(BOLD | REVERSE), 0 }, flags, 0, &pair);
  }
  return frame;
}

/* Timed: clear, fill, diff, encode and write. */
static void draw(const Frame *frame) {
  erase();
  for (const Cell *cell = frame->cells; cell < frame->cells + frame->count; cell++)
    mvadd_wch(cell->y, cell->x, &cell->ch);
  refresh();
}

static void start_curses(FILE *out, int width, int height) {
  char number[16];
  snprintf(number, sizeof number, "%d", width);
  setenv("COLUMNS", number, 1);
  snprintf(number, sizeof number, "%d", height);
  setenv("LINES", number, 1);
  require(setlocale(LC_ALL, "C.UTF-8") != NULL, "no C.UTF-8 locale");
  require(newterm("xterm-256color", out, stdin) != NULL, "no xterm-256color terminfo entry");
  start_color();
  use_default_colors();
  /* Until it has been suspended and resumed once, ncurses 6.4 calls write(2) after every cursor move. */
  refresh();
  endwin();
  refresh();
  nonl();
  curs_set(0);
  leaveok(stdscr, TRUE); /* do not spend bytes parking the hidden cursor */
  typeahead(-1);         /* never abandon a refresh because input is pending */
}

int main(int argc, char **argv) {
  require(argc == 4, "usage: ncurses FRAMES OUTPUT PASSES");
  int passes = atoi(argv[3]);
  FILE *in = fopen(argv[1], "rb");
  require(in != NULL, "cannot open the frames file");
  Header header;
  require(fread(&header, sizeof header, 1, in) == 1 && header.frames > 1, "not a frames file");
  FILE *out = fopen(argv[2], "wb");
  require(out != NULL, "cannot open the output file");

  start_curses(out, header.width, header.height);
  Frame *frames = calloc(header.frames, sizeof *frames);
  require(frames != NULL, "out of memory");
  for (uint32_t n = 0; n < header.frames; n++) frames[n] = read_frame(in, header.width, header.height);

  printf("{\"ends\":[");
  for (uint32_t n = 0; n < header.frames; n++) {
    draw(&frames[n]);
    printf("%s%ld", n ? "," : "", (long)lseek(fileno(out), 0, SEEK_CUR));
  }
  require(dup2(open("/dev/null", O_WRONLY), fileno(out)) >= 0, "cannot open /dev/null");

  printf("],\"cpuUs\":[");
  for (int pass = 0; pass < passes; pass++) {
    draw(&frames[0]);
    double start = cpu_us();
    for (uint32_t n = 1; n < header.frames; n++) draw(&frames[n]);
    printf("%s%.2f", pass ? "," : "", (cpu_us() - start) / (header.frames - 1));
  }
  printf("]}\n");
  endwin();
  return 0;
}
