import type { ArenaFrame, KeyLabels, SchoolView } from '@void-gladiator/protocol';
import { fillKeyPlaceholders, textWidth, truncateText } from '@void-gladiator/ui';
import { THEME } from '../canvas/theme.ts';
import { lineWidth, paintLine, type StyledLine } from '../screens/styled-line.ts';
import { schoolSpans } from './build-status.ts';
import { edictSpans } from './edicts.ts';
import { gaugeSpans } from './gauges.ts';
import { getHudMessage } from './hud-content.ts';
import {
  bottomWallRow,
  paintCentredOverArena,
  paintOverArena,
  type HudContext,
} from './hud-context.ts';
import { plainSpan } from './hud-spans.ts';
import { spellAtSigns } from './hud-text.ts';

/** In a narrower HUD the schools and edicts are on the bottom wall. */
const MIN_COLUMNS_FOR_ONE_LINE = 110;
/** Schools are named only as far as that leaves this much room, for the most frequent messages. */
const SHORT_MESSAGE_COLUMNS = 23;
const MESSAGE_MARGIN = 2;

/**
 * Paints the gauges, the message, the edicts and the schools. A message that does not fit on the
 * line goes on the bottom wall, in place of whatever is there.
 */
export function paintBottomLine(context: HudContext, frame: ArenaFrame, keys: KeyLabels): void {
  const { canvas, floor } = context;
  const { hud, players } = frame.view;
  const wallRow = bottomWallRow(context);
  const schools = context.sidebar ? [] : (players[frame.localPlayer ?? 0]?.schools ?? []);
  const gauges = gaugeSpans(context, frame, keys);
  const room = floor.width - lineWidth(gauges);
  const isWide = floor.width >= MIN_COLUMNS_FOR_ONE_LINE;
  const status =
    isWide && context.timelineHintColumns === undefined
      ? fitStatus(context, schools, hud.edicts, room)
      : null;
  const statusColumn = floor.column + floor.width - lineWidth(status ?? []);
  paintLine(canvas, floor.column, wallRow + 1, gauges);
  if (status) paintLine(canvas, statusColumn, wallRow + 1, status);

  const message = spellAtSigns(getHudMessage(frame, (text) => fillKeyPlaceholders(text, keys)));
  const spare = room - lineWidth(status ?? []) - textWidth(message);
  if (message !== '' && spare < MESSAGE_MARGIN) {
    const text = ` ${truncateText(message, floor.width - 2)} `;
    return paintCentredOverArena(context, wallRow, [plainSpan(text, THEME.plain)]);
  }
  const messageColumn = statusColumn - textWidth(message) - (status ? spare >> 1 : 0);
  canvas.putText(messageColumn, wallRow + 1, message, { fg: THEME.plain });
  if (!status) paintStatusOnWall(context, schools, hud.edicts);
}

/** Returns the edicts and schools in at most `columns`, or `null` if they need more. */
function fitStatus(
  context: HudContext,
  schools: readonly SchoolView[],
  edicts: readonly string[],
  columns: number,
): StyledLine | null {
  const edictColumns = columns - lineWidth(schoolSpans(context, schools));
  const edictLine = edictSpans(edicts, edictColumns);
  if (edictColumns < 0 || (edicts.length > 0 && edictLine.length === 0)) return null;
  const schoolColumns = columns - lineWidth(edictLine) - SHORT_MESSAGE_COLUMNS;
  return [...edictLine, ...schoolSpans(context, schools, schoolColumns)];
}

function paintStatusOnWall(
  context: HudContext,
  schools: readonly SchoolView[],
  edicts: readonly string[],
): void {
  const { column, width } = context.floor;
  const row = bottomWallRow(context);
  const schoolLine = schoolSpans(context, schools);
  const edictLine = edictSpans(edicts, width - lineWidth(schoolLine) - 2);
  paintOverArena(context, column + 1, row, schoolLine);
  paintOverArena(context, column + width - 1 - lineWidth(edictLine), row, edictLine);
}
