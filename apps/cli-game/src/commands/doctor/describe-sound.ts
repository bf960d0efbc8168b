import { spawnSync } from 'node:child_process';
import { isSoundOn, type Services } from '@void-gladiator/client';
import { CANNOT_PLAY_CODES, PROBE_ARGUMENT } from '../../sound/messages.ts';
import { describeExit, getSoundProcessArguments } from '../../sound/sound-process-command.ts';

const PROBE_TIMEOUT_MS = 10_000;

const CANNOT_PLAY = new Map<number | null, string[]>([
  [
    CANNOT_PLAY_CODES.noLibrary,
    [
      'silent, because the library @audio/speaker is not installed',
      'Install the game again, with its optional dependencies.',
    ],
  ],
  [
    CANNOT_PLAY_CODES.noNativeCode,
    ['silent, because @audio/speaker has no build that loads on this system'],
  ],
  [CANNOT_PLAY_CODES.noDevice, ['silent, because no sound device was found']],
]);

/** Has a sound process open the device, as the game would. Returns `null` if that works. */
function findProblem(): string[] | null {
  const { status, signal, error } = spawnSync(
    process.execPath,
    [...getSoundProcessArguments(), PROBE_ARGUMENT],
    { stdio: 'ignore', timeout: PROBE_TIMEOUT_MS, killSignal: 'SIGKILL' },
  );
  const cause = (error as NodeJS.ErrnoException | undefined)?.code;
  if (cause === 'ETIMEDOUT') return ['silent, because the sound device does not answer'];
  if (error) return [`silent, because the sound process cannot start (${cause})`];
  if (status === 0) return null;
  return (
    CANNOT_PLAY.get(status) ?? [`silent, because the sound process ${describeExit(status, signal)}`]
  );
}

/** Says whether the game would be heard, and if not, why. */
export function describeSound({ platform, settings, store, keyboard }: Services): string[] {
  const { sound, effectsVolume, musicVolume, bindings } = settings.current();
  if (!isSoundOn(sound, platform.isRemote)) {
    const turnedOff = platform.settingOverrides.sound ? '--mute is given' : 'it is turned off';
    return [
      `silent, because ${sound === 'off' ? turnedOff : 'this is an SSH session'}`,
      `Turn it on in Settings, or with ${keyboard.keymap(bindings).labels.mute} in the game.`,
    ];
  }
  const failure = store.soundFailure.load()?.cause;
  return (
    findProblem() ?? [
      `on, with effects at ${effectsVolume}% and music at ${musicVolume}%`,
      ...(failure ? [`The last game went silent: its sound process ${failure}.`] : []),
    ]
  );
}
