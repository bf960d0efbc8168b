// Each school's way to its bonus and its mastery, with what the highlighted card would add.
import type { PickBlock, SchoolRules, SchoolView } from '@void-gladiator/protocol';
import { THEME } from '../../../canvas/theme.ts';
import { findIcon, layOutSpan } from '../../rich-text.ts';
import {
  blankSpan,
  padLine,
  styledSpan,
  type BlockLayoutContext,
  type StyledLine,
  type StyledSpan,
} from '../../styled-line.ts';
import { TONE_STYLES } from '../../tone-styles.ts';

const TRACKS_PER_ROW = 3;
const NAME_WIDTH = 9;
const ADDED_STYLE = { fg: THEME.void, bg: THEME.strong };
const PIPS = {
  unicode: { held: '■◆★', empty: '·◇☆', added: '+' },
  ascii: { held: '#BM', empty: '.bm', added: '+' },
};

const pipsOf = ({ ascii }: BlockLayoutContext): typeof PIPS.ascii =>
  PIPS[ascii ? 'ascii' : 'unicode'];

/** One pip for each card up to the mastery, whose own pip is plain once it cannot be reached. */
function trackPips(
  school: SchoolView,
  isAdded: boolean,
  rules: SchoolRules,
  space: BlockLayoutContext,
): StyledSpan[] {
  const { held, empty, added } = pipsOf(space);
  const color = findIcon(school.id, space)?.color ?? THEME.plain;
  const hasMastery = school.tier === 'mastery' || school.nextAt !== null;
  return Array.from({ length: rules.mastery }, (_, index) => {
    const shape = index + 1 === rules.bonus ? 1 : index + 1 === rules.mastery && hasMastery ? 2 : 0;
    if (index < school.count) return styledSpan(held.charAt(shape), { fg: color });
    if (index === school.count && isAdded) return styledSpan(added, ADDED_STYLE);
    return styledSpan(empty.charAt(shape), TONE_STYLES.dim);
  });
}

function countSpan({ count, tier, nextAt }: SchoolView, after: number): StyledSpan {
  if (after > count) return styledSpan(`${count}→${after}`, TONE_STYLES.strong);
  if (tier === 'mastery') return styledSpan('MASTER', TONE_STYLES.gold);
  return styledSpan(
    nextAt === null ? `${count}` : `${count}/${nextAt}`,
    TONE_STYLES[count > 0 ? 'plain' : 'dim'],
  );
}

export const countMasteries = ({ player }: PickBlock): number =>
  player.schools?.filter(({ tier }) => tier === 'mastery').length ?? 0;

export function layOutSchoolTracks(
  pick: PickBlock,
  rules: SchoolRules,
  space: BlockLayoutContext,
): StyledLine[] {
  const width = Math.floor((space.width + 1) / TRACKS_PER_ROW);
  const tracks = Object.entries(rules.schools).map(([id, { name }]) => {
    const untouched: SchoolView = { id, name, count: 0, tier: 'none', nextAt: rules.bonus };
    const school = pick.player.schools?.find((each) => each.id === id) ?? untouched;
    const after = pick.cards[pick.selected]?.schools?.find((each) => each.id === id)?.count ?? 0;
    const label = {
      icon: id,
      text: name,
      ...(school.count + after === 0 && { tone: 'dim' as const }),
    };
    const isMasteryLeft = countMasteries(pick) < rules.maxMasteries;
    return padLine(
      [
        blankSpan(Math.floor((width - NAME_WIDTH - rules.mastery - 8) / 2)),
        ...padLine(layOutSpan(label, space), NAME_WIDTH),
        ...trackPips(
          isMasteryLeft ? school : { ...school, nextAt: null },
          after > school.count,
          rules,
          space,
        ),
        blankSpan(1),
        countSpan(school, after),
      ],
      width - 1,
    );
  });
  return Array.from({ length: Math.ceil(tracks.length / TRACKS_PER_ROW) }, (_, row) =>
    tracks
      .slice(row * TRACKS_PER_ROW, (row + 1) * TRACKS_PER_ROW)
      .flatMap((track) => [blankSpan(1), ...track])
      .slice(1),
  );
}

export function schoolLegend(
  { bonus, mastery, maxMasteries }: SchoolRules,
  space: BlockLayoutContext,
): StyledLine {
  const { empty } = pipsOf(space);
  const text = `${empty.charAt(1)} ${bonus} different cards of a school: its bonus   ${empty.charAt(2)} ${mastery}: its mastery (at most ${maxMasteries})`;
  return [styledSpan(text, TONE_STYLES.dim)];
}
