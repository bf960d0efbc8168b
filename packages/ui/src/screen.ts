import type {
  InputMode,
  Scene,
  SceneRequest,
  ScreenView,
  UiCommand,
} from '@void-gladiator/protocol';
import { findAction, listKeyHints, type ActionsAndHints } from './actions.ts';

/** How a screen responds to input. */
interface ScreenControls {
  /** Called for every command and frame, so the list can change. */
  actions(): ActionsAndHints;
  /** Handles the commands that run no action, usually by passing them to a menu or a form. */
  handleOtherCommand?(command: UiCommand): SceneRequest[];
}

/** Everything that a screen with no arena or board has to define. */
export interface ScreenDefinition extends ScreenControls {
  /** The default is `menu`. */
  inputMode?(): InputMode;
  content(): Omit<ScreenView, 'hints'>;
}

/** Runs the action for one command. */
export const handleCommand = (controls: ScreenControls, command: UiCommand): SceneRequest[] =>
  findAction(controls.actions(), command)?.run() ?? controls.handleOtherCommand?.(command) ?? [];

/**
 * Handles one tick's commands in order, up to the first that makes a request. If that opens a scene,
 * the new scene gets the rest, so fast typing works. Otherwise they are dropped: a key pressed twice
 * should not also act on the screen underneath.
 */
export function handleCommands(
  commands: readonly UiCommand[],
  handle: (command: UiCommand) => SceneRequest[],
): SceneRequest[] {
  for (const [index, command] of commands.entries()) {
    const requests = handle(command);
    if (requests.length === 0) continue;
    const last = requests.at(-1);
    const ui = commands.slice(index + 1);
    if (last?.type !== 'push' || ui.length === 0) return requests;
    return [...requests, ...last.scene.update({ actions: [], ui, actionKeysIdleMs: 0 })];
  }
  return [];
}

/** Makes a scene from a list of actions and the content to show. */
export const createScreenScene = (definition: ScreenDefinition): Scene => ({
  inputMode: () => definition.inputMode?.() ?? 'menu',
  update: ({ ui }) => handleCommands(ui, (command) => handleCommand(definition, command)),
  project: () => ({
    arena: null,
    screen: { ...definition.content(), hints: listKeyHints(definition.actions()) },
  }),
});
