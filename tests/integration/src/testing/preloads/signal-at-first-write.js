// Sends SIGNAL_TO_SEND to this process when it first shows progress or writes to a file stream.
// The signal then arrives during the command's work, however fast or slow the machine is.
import fs from 'node:fs';

let wasSent = false;

function signalBefore(object, method) {
  const original = object[method].bind(object);
  object[method] = (...args) => {
    if (!wasSent) process.kill(process.pid, process.env.SIGNAL_TO_SEND);
    wasSent = true;
    return original(...args);
  };
}

signalBefore(process.stderr, 'write');
signalBefore(fs, 'write');
signalBefore(fs, 'writev');
