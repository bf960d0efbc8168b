// What the renderer needs to draw a menu or any other non-arena screen. It is never stored or sent.
// In any text, a control's name in braces, such as `{dash}`, is replaced by the key bound to that
// control. Write `{{` for a literal brace.
import type { CalendarBlock } from './calendar-block.ts';
import type { ActorLook, Rgb } from './looks.ts';
import type { CardView, PlayerView } from './view.ts';

export interface ScreenView {
  /**
   * A `panel` is a bordered box over the arena, sized to fit its blocks. A `page` is a box of fixed
   * size, and a `large_page` grows with the window. An `open` screen, such as the title, has no
   * border. A `full` screen fills a small window, and leaves its heading to its blocks. An `offer` is
   * open in a small window, and a panel in a large one. A `tall_panel` has no HUD to leave in sight,
   * so it may take the window's whole height.
   */
  layout: 'panel' | 'tall_panel' | 'page' | 'large_page' | 'open' | 'full' | 'offer';
  title: string;
  /** The screen's contents, centred and stacked from top to bottom. */
  blocks: ScreenBlock[];
  /** The keys that work on this screen, shown at the bottom. */
  hints: KeyHint[];
  /** The gladiator to show beside the `grid` of an `open` screen. */
  showcase?: GladiatorShowcase;
}

/** A gladiator as a picture. */
export interface GladiatorFigure {
  /** A key into the actors of `Looks` and `PixelArt`. */
  id: string;
  pose: 'ready' | 'locked' | 'won' | 'fallen';
  /** Drives the animation. Without it the figure stands still. */
  tick?: number;
}

/** What the title shows of the chosen gladiator. */
export interface GladiatorShowcase {
  figure: GladiatorFigure;
  name: string;
  text: string;
  /** How to earn the gladiator, or `null` if they are open. */
  lock: string | null;
  /** True from when the gladiator is earned until their first run. */
  isNew: boolean;
  hearts: number;
  stats: LabelledValue[];
  gun: WeaponShowcase;
  special: WeaponShowcase;
}

export interface WeaponShowcase {
  /** `Gun` or `Special`. */
  label: string;
  name: string;
  text: string;
  /** A few words, such as the gun's damage and range. */
  footnote: string;
}

/** A named text style. The renderer chooses the colour for each. */
export type TextTone = 'plain' | 'dim' | 'strong' | 'accent' | 'gold' | 'danger' | 'fusion';

/** Text in one style. */
export interface TextSpan {
  text: string;
  /** The default is the icon's colour, or `plain` without an icon. */
  tone?: TextTone;
  /** A key into `Looks.icons`. The icon is drawn before the text. */
  icon?: string;
}

/** Word-wrapped text in several styles. An empty paragraph is a blank row. */
export type Paragraph = readonly TextSpan[];

/** One element of a screen. A clickable element reports its id as the `region` of a click. */
export type ScreenBlock =
  | { type: 'logo' }
  | { type: 'gap' }
  /** A word or two in block letters. Only a large window shows it. */
  | { type: 'headline'; text: string; tone: 'gold' | 'danger' | 'accent' }
  /** A gladiator's figure. Only a large window shows it. */
  | { type: 'portrait'; figure: GladiatorFigure }
  /** A heading with each word on a coloured tile. */
  | { type: 'sentence'; words: { text: string; color: Rgb }[] }
  /** A word-wrapped paragraph. */
  | { type: 'text'; text: string; tone: TextTone }
  /** Text that always takes exactly one row, so the layout does not shift when the text changes. */
  | { type: 'line'; text: string; tone: TextTone }
  | { type: 'paragraph'; spans: Paragraph }
  /** Short items, several to a row. Those that do not fit are counted instead. */
  | { type: 'list'; items: TextSpan[] }
  /** Two stacks of blocks, side by side. A large window has `figure` between them. */
  | { type: 'columns'; left: ScreenBlock[]; right: ScreenBlock[]; figure?: GladiatorFigure }
  /** Shares of a whole as labelled bars, largest first. The smallest may be added together. */
  | { type: 'shares'; label: string; shares: { label: TextSpan; value: number }[] }
  | PickBlock
  /** A list of clickable items. A long menu scrolls to its selected item. */
  | { type: 'menu'; items: MenuItem[]; selected: number }
  /** Rows of items side by side. An empty row is a gap. `selected` is an item's id. */
  | { type: 'grid'; rows: MenuItem[][]; selected: string }
  | { type: 'tabs'; items: MenuItem[]; selected: number }
  /** A menu with columns. The last column takes the remaining width. */
  | { type: 'table'; columns: TableColumn[]; rows: TableRow[]; selected: number }
  /** The worlds of Proofs, of which one is open. `selected` is a proof's id. */
  | { type: 'worlds'; worlds: WorldRow[]; selected: string }
  | CelebrationBlock
  /** A menu, and beside it the description of its selected item. */
  | { type: 'gallery'; items: GalleryItem[]; selected: number }
  /** Clickable cards, side by side. */
  | { type: 'cards'; cards: PickCard[]; selected: number; ignoresConfirm: boolean }
  | FieldBlock
  /** An address to select and copy, shown literally. `status` says how copying it went. */
  | { type: 'link'; url: string; status: TextSpan }
  /** Lines to paste, shown literally. `status` says how copying them went. */
  | { type: 'pasteable'; text: TextByGlyphs; legend: TextByGlyphs[]; status: TextSpan[] }
  | CalendarBlock
  | InvitationBlock
  /** A lobby's seats, each in its player's colour. `null` is an empty seat. */
  | { type: 'roster'; seatRows: (LobbyRosterRow | null)[] }
  /** A list with labels on the left and values on the right. */
  | { type: 'facts'; facts: LabelledValue[] }
  /** How far some work has come, from 0 to 1. `label` is shown literally. */
  | { type: 'progress'; label: string; share: number }
  /** The players' results in a match, one to a row in seat order, each in its player's colour. */
  | { type: 'scoreboard'; titles: string[]; rows: ScoreboardRow[] }
  /** A small bar chart, scaled to the panel's width. */
  | { type: 'chart'; label: string; values: number[]; max: number };

/** The block of one type, such as `BlockOf<'menu'>`. */
export type BlockOf<Type extends ScreenBlock['type']> = Extract<ScreenBlock, { type: Type }>;

/** A text that may have emoji, and the same for a display that has only ASCII. */
export interface TextByGlyphs {
  unicode: string;
  ascii: string;
}

/** A clickable text input. */
export interface FieldBlock {
  type: 'field';
  id: string;
  label: string;
  text: string;
  /** An index into `text`, or `null` without the focus. */
  cursor: number | null;
  /** In code points. */
  maxLength: number;
}

export interface MenuItem {
  id: string;
  label: string;
  /** The item's current value. */
  value?: string;
  /** Whether the left and right keys change the value. */
  isAdjustable?: boolean;
  /** What the item does, for a display that has room for it in the item's row. */
  description?: string;
  /** A few words that say what the item is. A page shows them, since a finger cannot hover. */
  caption?: string;
}

export interface TableColumn {
  title: string;
  align: 'left' | 'right';
}

export interface TableRow {
  id: string;
  cells: string[];
  tone?: TextTone;
}

/** `started` is unsolved but half done, and `shortest` is solved in the fewest moves that are known. */
export type ProofProgress = 'unsolved' | 'started' | 'solved' | 'shortest';

/** Its title, and those of its proofs, are shown literally. */
export interface WorldRow {
  id: string;
  title: string;
  /** The colour of its title, which may be too dark to use as it is. */
  color: Rgb | null;
  /** One for each of its proofs. */
  progress: ProofProgress[];
  /** Empty unless the world is open. */
  proofs: ProofRow[];
}

export interface ProofRow {
  id: string;
  title: string;
  progress: ProofProgress;
  /** A solved proof may be half done again. */
  isHalfDone: boolean;
  /** `null` if it is unsolved, or was won only with a move hint. */
  bestMoves: number | null;
  shortestMoves: number | null;
}

/** A finished world of Proofs, with fireworks. Its texts are shown literally. */
export interface CelebrationBlock extends Pick<WorldRow, 'title' | 'color'> {
  type: 'celebration';
  /** The screen's title, for a layout that does not show it. */
  caption: string;
  proofs: Pick<ProofRow, 'title' | 'progress'>[];
  summary: string;
  feat: { name: string; reward: string } | null;
  /** The ticks since the screen opened, up to `CELEBRATION_TICKS`. */
  ageTicks: number;
}

/** How long a celebration's fireworks last. */
export const CELEBRATION_TICKS = 300;

export interface GalleryItem {
  id: string;
  label: TextSpan;
  /** A few characters at the end of the item's row, such as a count. */
  badge?: TextSpan;
  /** Shown in the item's row if the window is wide. */
  summary: string;
  /** A sprite to draw above the description. With one, `id` is also a key into `PixelArt.actors`. */
  look?: ActorLook;
  description: readonly Paragraph[];
}

/** An offer of upgrades, with the build that it would add to. */
export interface PickBlock {
  type: 'pick';
  heading: TextSpan;
  player: Pick<PlayerView, 'health' | 'maxHealth' | 'coins' | 'schools' | 'barrier'>;
  schoolRules: SchoolRules;
  cards: PickCard[];
  selected: number;
  /** True just after the pick opens, so that a key held from the fight takes no card. */
  ignoresConfirm: boolean;
  /** Replaces the pointer under the selected card with what is about to be done to it: `BANISH`. */
  cardAction?: string;
  /** One explanation is shown. There is room for the longest, so that the cards do not move. */
  notes: (readonly Paragraph[])[];
  shownNote: number;
  buttons: ShopButton[];
  /** `null` while the keys act on the cards. */
  selectedButton: number | null;
  held: TextSpan[];
}

export interface PickCard extends CardView {
  /** What the icon means, in a word or two. With this, the icon is on the card's top edge. */
  iconName?: string;
  /** A key into `PixelArt.emblems`. The default is the card's first school, or else its icon. */
  emblem?: string;
}

export interface SchoolRules {
  schools: Readonly<Record<string, { name: string }>>;
  /** How many different cards of a school give its bonus, and how many its mastery. */
  bonus: number;
  mastery: number;
  maxMasteries: number;
}

export interface ShopButton {
  id: string;
  label: string;
  /** In coins. Absent if it costs nothing. */
  price?: number;
  available: boolean;
  /** True if it only opens a page, so that pressing it by accident does no harm. */
  opensPage?: boolean;
}

/** A QR code's rows of modules, without its quiet zone. `true` is dark. */
export type QrModules = readonly (readonly boolean[])[];

/** The ways to join a host, above the rest of its lobby. */
export interface InvitationBlock {
  type: 'invitation';
  /** Each `text` is there to be copied, so it is shown literally and never cut short. */
  ways: { label: string; text: string }[];
  /** It is left out by a display that cannot show it whole, in black and white. */
  qrCode: QrModules | null;
  /** The blocks beside the QR code. Without one, they take its room. */
  beside: ScreenBlock[];
}

/** One player in a lobby. Its texts are shown literally: `{dash}` placeholders are not replaced. */
export interface LobbyRosterRow {
  name: string;
  gladiator: string;
  /** Absent if this release does not know the gladiator. */
  figure?: GladiatorFigure;
  status: string;
  /** The style of the `status` text. */
  tone: TextTone;
  isLocal: boolean;
}

/** One player's results, with a cell for each title. Its texts are shown literally. */
export interface ScoreboardRow {
  name: string;
  isLocal: boolean;
  cells: { text: string; tone: TextTone }[];
}

export interface LabelledValue {
  label: string;
  value: string;
  tone: TextTone;
  /** Set if the label is a word of Proofs, which may be drawn on a tile of this colour. */
  tileColor?: Rgb;
}

/** A key and what it does, such as `Esc` and `Back`, shown at the bottom of a screen. */
export interface KeyHint {
  key: string;
  label: string;
  /** If set, the hint is clickable, and a click reports this name. */
  region?: string;
}
