import { DIRECTIONS, type BoardCell, type Scene, type UiCommand } from '@void-gladiator/protocol';
import type { ProofLibrary } from '../library.ts';
import { createDispatcher, type CellGesture, type ScreenAction, type Trigger } from '../actions.ts';
import type { Navigator } from '../navigator.ts';
import { openBench } from './bench.ts';
import { createOptionsDialog } from './dialogs.ts';
import { createEasel, eraseHere, paintHere, placeCursor, step, turnHere, undo } from './easel.ts';
import type { Easel } from './easel.ts';
import {
  editLevel,
  editOrPaint,
  openSaved,
  playTest,
  save,
  share,
  startAfresh,
} from './errands.ts';
import type { Workshop } from './errands.ts';
import { createInquiryScene } from './inquiry-scene.ts';
import { brushesOf, stepChoice, TRAYS } from './palette.ts';
import { slotRegion, workshopViewOf } from './workshop-view.ts';

const action = (name: string, keys: Trigger[], run: () => void, label?: string): ScreenAction => ({
  name,
  keys,
  run,
  label,
});

const askSolver = (workshop: Workshop): void =>
  workshop.navigator.open(createInquiryScene(workshop));

function openMenu(workshop: Workshop): void {
  const options = [
    { label: 'Title, hint and size', run: () => editLevel(workshop) },
    { label: 'Play-test', run: () => playTest(workshop) },
    { label: 'Ask the solver', run: () => askSolver(workshop) },
    { label: 'Save to the Index', run: () => save(workshop) },
    { label: 'Share', run: () => share(workshop) },
    { label: 'Open a saved proof', run: () => openSaved(workshop) },
    { label: 'New draft', run: () => startAfresh(workshop) },
    { label: 'Leave', run: () => (workshop.easel.isLeaving = true) },
  ];
  workshop.navigator.open(createOptionsDialog(workshop, { title: 'Workshop', options }));
}

/** These work whether the board or the palette has the move keys. */
const handActions = (easel: Easel): ScreenAction[] => [
  ...DIRECTIONS.map((direction) => action(direction, [direction], () => step(easel, direction))),
  ...TRAYS.map((_, tray) =>
    action(`tray:${tray}`, [`key:${tray + 1}`], () => (easel.choice = { tray, slot: 0 })),
  ),
  action('previous', ['key:['], () => (easel.choice = stepChoice(easel.choice, 'left'))),
  action('next', ['key:]'], () => (easel.choice = stepChoice(easel.choice, 'right'))),
  action(
    'stroke',
    ['key:m'],
    () => (easel.stroke = easel.stroke === 'stack' ? 'replace' : 'stack'),
  ),
];

function paletteActions(easel: Easel): ScreenAction[] {
  const keys: Trigger[] = ['confirm', 'key:space', 'key:tab', 'back', 'cancel'];
  return [action('take', keys, () => (easel.focus = 'board'), 'Take this brush')];
}

function boardActions(workshop: Workshop): ScreenAction[] {
  const { easel } = workshop;
  return [
    action('paint', ['key:space'], () => paintHere(easel), 'Paint'),
    action('erase', ['key:x', 'key:backspace'], () => eraseHere(easel), 'Erase'),
    action('palette', ['key:tab'], () => (easel.focus = 'palette'), 'Brush'),
    action('undo', ['cancel'], () => undo(easel), 'Undo'),
    action('test', ['key:t'], () => playTest(workshop), 'Test'),
    action('solve', ['key:v'], () => askSolver(workshop), 'Solve'),
    action('menu', ['back'], () => openMenu(workshop), 'Menu'),
    action('turn', ['key:r'], () => turnHere(easel)),
    action('details', ['confirm'], () => editOrPaint(workshop)),
  ];
}

export function createWorkshopScene(library: ProofLibrary, navigator: Navigator): Scene {
  const easel = createEasel(openBench(library));
  const workshop: Workshop = { easel, library, navigator, board: () => workshopViewOf(easel, []) };

  function onCell(gesture: CellGesture, cell: BoardCell): void {
    if (gesture === 'hover') return;
    easel.focus = 'board';
    placeCursor(easel, cell);
    if (gesture === 'right_click') eraseHere(easel);
    else paintHere(easel);
  }

  function pickBrush(command: UiCommand): void {
    if (command.type !== 'click') return;
    const { tray } = easel.choice;
    const slot = brushesOf(tray).findIndex((_, each) => slotRegion(each) === command.region);
    if (slot >= 0) easel.choice = { tray, slot };
  }

  const dispatcher = createDispatcher({
    actions: () => [
      ...handActions(easel),
      ...(easel.focus === 'board' ? boardActions(workshop) : paletteActions(easel)),
    ],
    onCell,
    otherwise: pickBrush,
  });

  return {
    inputMode: () => 'board',
    update({ ui }) {
      if (easel.isLeaving) {
        navigator.close();
        return [];
      }
      for (const command of ui) {
        if (command.type !== 'drag') easel.bench.beginStep();
        dispatcher.handle(command);
      }
      return [];
    },
    project: () => ({
      arena: null,
      screen: null,
      board: workshopViewOf(easel, dispatcher.hints()),
    }),
  };
}
