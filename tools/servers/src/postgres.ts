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

/** The folder of PostgreSQL's programs: a copy in `folder`, if they lie where `nobody` cannot reach them. */
async function programsForNobody(programs: string, folder: string): Promise<string> {
  try {
    await run(join(programs, 'postgres'), ['--version'], { ...NOBODY, cwd: folder })
    return programs
  } catch {
    await run('cp', ['-a', dirname(programs), join(folder, 'prefix')])
    return join(folder, 'prefix', 'bin')
  }
}

/** Starts PostgreSQL, with UTF-8 text, durable commits and a superuser `postgres` that needs no password. */
export async function startPostgres({ args = [] }: PostgresOptions = {}): Promise<SingleServer> {
  const installed = dirname(await realpath(await findProgram('postgres', 'postgresql')))
  const user = process.getuid?.() === 0 ? NOBODY : undefined
  return launch({
    async prepare(port, folder) {
      if (user) await chown(folder, user.uid, user.gid)
      const programs = user ? await programsForNobody(installed, folder) : installed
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
