// Menus project to this small vocabulary. It is never stored or sent.
// In any text, `{dash}` and the like stand for the key that is bound to that control, and
// `{{` for a brace.
import type { ActorLook, Rgb } from './looks.ts';
import type { CardView } from './view.ts';

export interface ScreenView {
  /**
   * A `panel` is a framed box over the arena, as large as its blocks. A `page` is a box that keeps
   * its size whatever it holds. An `open` screen has no frame, as the title has.
   */
  layout: 'panel' | 'page' | 'open';
  title: string;
  /** Stacked from top to bottom, and centred. */
  blocks: Block[];
  /** The keys that work here, shown at the foot. */
  hints: Hint[];
}

export type Tone = 'plain' | 'dim' | 'strong' | 'accent' | 'gold' | 'danger';

export type Block =
  | { type: 'logo' }
  | { type: 'gap' }
  /** Words on tiles of their colours, as a heading. */
  | { type: 'sentence'; words: { text: string; color: Rgb }[] }
  /** Wrapped to fit. */
  | { type: 'text'; text: string; tone: Tone }
  /** Always one row, so that nothing round it moves when it changes. */
  | { type: 'line'; text: string; tone: Tone }
  /** Each item is a hit region, named by its id. A long menu scrolls to its selected item. */
  | { type: 'menu'; items: MenuItem[]; selected: number }
  /** Rows of items side by side. An empty row is a gap. `selected` is an item's id. */
  | { type: 'grid'; rows: MenuItem[][]; selected: string }
  | { type: 'tabs'; items: MenuItem[]; selected: number }
  /** A menu in columns. The last column takes what width is left. */
  | { type: 'table'; columns: TableColumn[]; rows: TableRow[]; selected: number }
  /** A menu, and beside it a picture of its selected item. */
  | { type: 'gallery'; items: MenuItem[]; selected: number; portrait: Portrait }
  /** Side by side. Each is a hit region, named by its id. `locked` while they take no confirm. */
  | { type: 'cards'; cards: CardView[]; selected: number; locked: boolean }
  /** A line to type in, and a hit region. Only the one being typed in has a `cursor`. */
  | { type: 'field'; id: string; label: string; text: string; cursor: number | null }
  /** The places in a lobby, one a row, each in its player's colour. `null` is a free one. */
  | { type: 'roster'; places: (RosterRow | null)[] }
  /** Labels on the left, values on the right. */
  | { type: 'facts'; facts: LabelledValue[] }
  /** A small bar chart, squeezed or stretched to the panel's width. */
  | { type: 'chart'; label: string; values: number[]; max: number };

export interface MenuItem {
  id: string;
  label: string;
  /** A value that left and right change. */
  value?: string;
}

export interface TableColumn {
  title: string;
  align: 'left' | 'right';
}

export interface TableRow {
  id: string;
  cells: string[];
  tone?: Tone;
}

export interface Portrait {
  look: ActorLook | null;
  name: string;
  text: string;
}

/** Its texts are shown as they are, braces and all. */
export interface RosterRow {
  name: string;
  gladiator: string;
  status: string;
  /** The status's. */
  tone: Tone;
  isLocal: boolean;
}

export interface LabelledValue {
  label: string;
  value: string;
  tone: Tone;
}

export interface Hint {
  key: string;
  label: string;
  /** Makes it a hit region. */
  region?: string;
}
