// The URL of a Redis. It may hold a password, so no message repeats any of it.

import { isIP } from 'node:net';
import { InputError } from '../../trusted/base/errors.js';

export interface Address {
  /** For messages: the URL without the user and the password. */
  shown: string;
  holdsPassword: boolean;
  /** As ioredis takes them. */
  options: {
    host: string;
    port: number;
    db: number;
    username?: string;
    password?: string;
    tls?: { servername?: string };
  };
}

const FORM = 'redis://host[:port][/database], or rediss:// for TLS';

export function readAddress(text: unknown, password = process.env.PENULT_QUEUE_PASSWORD): Address {
  if (typeof text !== 'string' || !/^rediss?:\/\//i.test(text))
    throw new InputError(`a queue is named as ${FORM}`);
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url?.hostname || url.port === '0' || !/^(\/\d{0,9})?$/.test(url.pathname) || /[?#]/.test(text)) {
    throw new InputError(`the queue's URL is not ${FORM}; percent-encode any / ? # in the password`);
  }
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const [port, db] = [Number(url.port || 6379), Number(url.pathname.slice(1))];
  // As with redis-cli, a lone word before the @ is the password.
  const lone = !password && /^[^/]+\/\/[^:]+@/.test(text) && !url.password;
  return {
    shown: `${url.protocol}//${url.hostname}:${port}${db ? `/${db}` : ''}`,
    holdsPassword: lone || url.password !== '',
    options: {
      host,
      port,
      db,
      username: (!lone && decoded(url.username)) || undefined,
      password: decoded(lone ? url.username : url.password) || password || undefined,
      tls: url.protocol === 'rediss:' ? { servername: isIP(host) ? undefined : host } : undefined,
    },
  };
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    throw new InputError("the queue's URL has a % that encodes nothing; write % itself as %25");
  }
}
