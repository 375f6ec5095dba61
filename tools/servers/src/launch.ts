import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, open, readFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { freePort } from './port.ts'
import type { SingleServer } from './server.ts'
import { until } from './until.ts'

/** A program with its arguments, and the user that it runs as. */
export interface Command {
  readonly program: string
  readonly args: readonly string[]
  readonly user?: { readonly uid: number; readonly gid: number } | undefined
}

interface Plan {
  /** Fills the data folder, once, and says what to run in it. */
  prepare(port: number, folder: string): Command | Promise<Command>
  url(port: number): string
  /** What the program prints when it serves. */
  readonly ready: RegExp
  /** The quickest way to end it that leaves nothing behind. Default `KILL`. */
  readonly stopSignal?: 'KILL' | 'QUIT'
}

/**
 * Remembers the last process id on its input. When the input ends, as it does however this process ends,
 * it stops that server and removes the folder. An exit handler would miss signals and killed test workers.
 */
const JANITOR = `
while read -r line; do pid=$line; done
if [ -n "$pid" ]; then
  kill -s "$1" "$pid"
  tries=200
  while kill -0 "$pid" && [ $((tries -= 1)) -gt 0 ]; do sleep 0.05; done
fi
rm -rf "$2"`

/** A free port can be taken before the server binds it, and a killed server's workers can linger. */
const STILL_TAKEN = /already in use|is still in use|EADDRINUSE/i

function isRunning(child: ChildProcess): boolean {
  return child.exitCode === null && child.signalCode === null
}

async function end(child: ChildProcess | undefined, how: (child: ChildProcess) => void): Promise<void> {
  if (!child || !isRunning(child)) return
  child.ref()
  how(child)
  await once(child, 'exit')
}

async function launchOn(port: number, plan: Plan): Promise<SingleServer> {
  const folder = await mkdtemp(join(tmpdir(), 'engang-server-'))
  const logPath = join(folder, 'output.log')
  // Detached, so that Ctrl-C does not end it before its work is done.
  const janitor = spawn('/bin/sh', ['-c', JANITOR, 'engang-janitor', plan.stopSignal ?? 'KILL', folder], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  janitor.unref()
  let server: ChildProcess | undefined

  async function start({ program, args, user }: Command): Promise<void> {
    const log = await open(logPath, 'w')
    const child = spawn(program, args, { ...user, cwd: folder, stdio: ['ignore', log.fd, log.fd] })
    server = child
    child.unref()
    janitor.stdin.write(`${child.pid ?? ''}\n`)
    // An ended process's id may be given to another, which the janitor must not stop.
    child.once('exit', () => janitor.stdin.writable && janitor.stdin.write('\n'))
    await Promise.all([once(child, 'spawn'), log.close()])
    await until(`${program} to start`, async () => {
      const running = isRunning(child)
      const output = await readFile(logPath, 'utf8')
      if (!running) throw new Error(`${program} ended while starting:\n${output.slice(-4000)}`)
      return plan.ready.test(output)
    })
  }

  function stop(): Promise<void> {
    return end(janitor, () => janitor.stdin.end())
  }

  try {
    const command = await plan.prepare(port, folder)
    await start(command)
    const restart = async (): Promise<void> => {
      await end(server, (child) => child.kill('SIGKILL'))
      await until(`port ${port}`, () => start(command).then(() => true, falseIfTaken))
    }
    return { url: plan.url(port), port, stop, restart }
  } catch (error) {
    await stop()
    throw error
  }
}

function falseIfTaken(error: unknown): false {
  if (STILL_TAKEN.test(String(error))) return false
  throw error
}

/** Runs a server on a free port in a temporary folder. Neither outlives this process, or keeps it alive. */
export async function launch(plan: Plan): Promise<SingleServer> {
  const attempt = async (): Promise<SingleServer> => launchOn(await freePort(), plan)
  return (await attempt().catch(falseIfTaken)) || attempt()
}
