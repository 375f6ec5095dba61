import { chown, realpath } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { launch } from './launch.ts'
import { HOST } from './port.ts'
import { findProgram, run } from './program.ts'
import type { SingleServer } from './server.ts'

/** How to run PostgreSQL. */
export interface PostgresOptions {
  /** More arguments, such as `['-c', 'max_connections=200']`. */
  readonly args?: readonly string[]
}

/** PostgreSQL refuses to run as root. */
const NOBODY = { uid: 65534, gid: 65534 }

/** `nobody` cannot read root's own cache, and conda's PostgreSQL does not work from a copy. */
const SYSTEM_CACHE = '/var/cache'

/** Starts PostgreSQL, with UTF-8 text, durable commits and a superuser `postgres` that needs no password. */
export async function startPostgres({ args = [] }: PostgresOptions = {}): Promise<SingleServer> {
  const user = process.getuid?.() === 0 ? NOBODY : undefined
  const postgres = await findProgram('postgres', 'postgresql', user && SYSTEM_CACHE)
  const programs = dirname(await realpath(postgres))
  return launch({
    async prepare(port, folder) {
      if (user) await chown(folder, user.uid, user.gid)
      const data = ['-D', join(folder, 'data')]
      const cluster = ['-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync']
      await run(join(programs, 'initdb'), [...data, ...cluster], { ...user, cwd: folder })
      const address = ['-h', HOST, '-p', `${port}`, '-k', '']
      return { program: join(programs, 'postgres'), args: [...data, ...address, ...args], user }
    },
    url: (port) => `postgres://postgres@${HOST}:${port}/postgres`,
    ready: /ready to accept connections/,
    // After a KILL its shared memory would stay allocated.
    stopSignal: 'QUIT',
  })
}
