import type { GuestMessage, HostMessage } from '@void-gladiator/protocol';

type Message = GuestMessage | HostMessage;

/** One end of an ordered, reliable link. Session code sees this, and never a socket. */
export interface Transport<Outgoing extends Message, Incoming extends Message> {
  send(message: Outgoing): void;
  onMessage(listener: (message: Incoming) => void): void;
  onClose(listener: (reason: string) => void): void;
  close(): void;
}
