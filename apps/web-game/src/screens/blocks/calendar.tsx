import './calendar.css';
import type { CalendarBlock, CalendarDay } from '@void-gladiator/protocol';
import type { VNode } from 'preact';
import { RegionButton } from '../region-button.tsx';

/** Tab reaches only the selected day, since the direction keys reach the others. */
function Day({ day, block }: { day: CalendarDay; block: CalendarBlock }): VNode {
  const { id, number, isToday, mark } = day;
  const isSelected = id === block.selected;
  return (
    <RegionButton
      class="calendar-day"
      region={id ?? ''}
      disabled={id === null}
      isSelected={isSelected}
      tabIndex={isSelected ? 0 : -1}
      aria-label={`${number} ${block.month} ${mark?.name ?? ''}`}
      aria-current={isToday && 'date'}
      data-mark={mark?.kind}
    >
      {number}
      <small aria-hidden="true">{mark?.glyph.unicode}</small>
    </RegionButton>
  );
}

export function Calendar(block: CalendarBlock): VNode {
  const { month, previousMonthId, nextMonthId, weekdays, weeks, hasFocus, legend } = block;
  return (
    <div class="calendar" data-focus={hasFocus || undefined}>
      <RegionButton region={previousMonthId} aria-label="Previous month">
        ‹
      </RegionButton>
      <h2>{month}</h2>
      <RegionButton region={nextMonthId ?? ''} disabled={!nextMonthId} aria-label="Next month">
        ›
      </RegionButton>
      {weekdays.map((name) => (
        <small>{name}</small>
      ))}
      {weeks.flat().map((day) => (day ? <Day day={day} block={block} /> : <span />))}
      <p>
        {legend.map(({ kind, name, glyph }) => (
          <small data-mark={kind}>
            {glyph.unicode} {name}
          </small>
        ))}
      </p>
    </div>
  );
}
