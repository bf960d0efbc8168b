import { MAX_PLAYER_NAME_LENGTH } from '@void-gladiator/protocol';
import type { FormField } from './widgets/form.ts';

export const playerNameField = (name: string): FormField => ({
  label: 'Name',
  text: name,
  maxLength: MAX_PLAYER_NAME_LENGTH,
  help: 'What the others will call you',
});
