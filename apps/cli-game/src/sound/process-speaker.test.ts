import { EventEmitter } from 'node:events';
import { createServices } from '@void-gladiator/client';
import { createMemoryPlatform } from '@void-gladiator/client/testing';
import { expect, test, vi } from 'vitest';
import { CANNOT_PLAY_CODES } from './messages.ts';
import { createProcessSpeaker } from './process-speaker.ts';

function setUp() {
  const { settings, store } = createServices(createMemoryPlatform());
  const children = [];
  function spawn() {
    const child = Object.assign(new EventEmitter(), {
      connected: true,
      send: vi.fn(),
      kill: vi.fn(),
    });
    children.push(child);
    return child;
  }
  const speaker = createProcessSpeaker({ settings: settings.current, store }, spawn);
  function play(frames = 1) {
    for (let count = 0; count < frames; count++) speaker.play({ arena: null, screen: null });
  }
  play();
  return { settings, store, speaker, children, play };
}

test('the sound process is sent no more than it has asked for, however long it stalls', () => {
  const { children, play } = setUp();
  const [child] = children;
  expect(child.send).not.toHaveBeenCalled();
  child.emit('message', { credit: 3 });
  play(100);
  expect(child.send).toHaveBeenCalledTimes(3);
});

test('a change of volume goes with the next frame', () => {
  const { children, play, settings } = setUp();
  children[0].emit('message', { credit: 1 });
  settings.change({ ...settings.current(), effectsVolume: 50, musicVolume: 20 });
  play();
  expect(children[0].send.mock.lastCall[0].volumes).toEqual({ effects: 0.5, music: 0.2 });
});

test('a process that dies is replaced only after sound is turned off, and is on record until then', () => {
  const { children, play, speaker, store } = setUp();
  children[0].emit('exit', null, 'SIGSEGV');
  play(10);
  expect(children).toHaveLength(1);
  expect(store.soundFailure.load()).toEqual({ cause: 'was ended by SIGSEGV' });
  speaker.stop();
  play();
  children[1].emit('message', { credit: 1 });
  expect(store.soundFailure.load()).toEqual({ cause: null });
});

test('muting, or having no device, is not recorded as a failure', () => {
  const { children, play, speaker, store } = setUp();
  speaker.stop();
  children[0].emit('exit', null, 'SIGKILL');
  play();
  children[1].emit('exit', CANNOT_PLAY_CODES.noDevice, null);
  expect(store.soundFailure.load()).toBeNull();
});
