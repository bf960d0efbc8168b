export { createSettingsScene } from './settings/settings-scene.ts';
