import { describe, expect, it } from 'vitest';
import { arrangeHints, listBodyBlocks } from './adapt-screen.ts';

const GAP = { type: 'gap' };
const CHOOSE = { key: '{special}', label: 'Choose', region: 'action:confirm' };
const BACK = { key: '{dash}', label: 'Back', region: 'action:back' };
const RESUME = { ...BACK, label: 'Resume' };

const line = (text) => ({ type: 'line', text, tone: 'plain' });
const text = (words) => ({ ...line(words), type: 'text' });
const menu = (...items) => ({ type: 'menu', items, selected: 0 });
const panel = (blocks, hints = []) => ({ layout: 'panel', title: 'Title', blocks, hints });

describe('the body of a screen', () => {
  it('joins a sentence that was split over lines, and no other lines', () => {
    const blocks = [line('One.'), line('Two,'), line('and three.'), line('Four.')];
    expect(listBodyBlocks(panel(blocks))).toEqual(['One.', 'Two, and three.', 'Four.'].map(line));
  });

  it('leaves out the tabs, and the gaps at its ends', () => {
    const tabs = { type: 'tabs', items: [], selected: 0 };
    const body = [line('A'), GAP, line('B')];
    expect(listBodyBlocks(panel([tabs, GAP, ...body, GAP]))).toEqual(body);
  });

  it('does not repeat a description that a row of its menu shows', () => {
    const settings = menu({ id: 'speed', label: 'Speed', description: 'Slows a fight.' });
    const blocks = [settings, text('   Slows a fight.   '), text('Not saved.')];
    expect(listBodyBlocks(panel(blocks))).toEqual([settings, text('Not saved.')]);
  });
});

describe('the hints', () => {
  const pause = menu({ id: 'resume', label: 'Resume' });

  it.each(['keyboard', 'gamepad'])('are all shown for a %s', (device) => {
    expect(arrangeHints(panel([pause], [CHOOSE, BACK]), device)).toEqual({ hints: [CHOOSE, BACK] });
  });

  it('leave out what a finger does by tapping a menu', () => {
    expect(arrangeHints(panel([pause], [CHOOSE, RESUME]), 'touch')).toEqual({ hints: [] });
  });

  it('keep Ready in a lobby, where no menu item stands for it', () => {
    const blocks = [
      { type: 'roster', seatRows: [] },
      menu({ id: 'gladiator', label: 'Gladiator' }),
    ];
    const ready = { ...CHOOSE, label: 'Ready' };
    expect(arrangeHints(panel(blocks, [ready]), 'touch')).toEqual({ hints: [ready] });
  });

  it('give Back to the heading on a touch screen, unless it is all that a message offers', () => {
    const arrange = (hints) => arrangeHints(panel([text('Note')], hints), 'touch');
    expect(arrange([CHOOSE, BACK])).toEqual({ backRegion: BACK.region, hints: [CHOOSE] });
    expect(arrange([BACK])).toEqual({ hints: [BACK] });
  });
});
