import { fork } from 'node:child_process'
import { once } from 'node:events'
import { send } from './client.ts'

/** Runs a fixture in a process of its own, and waits for it to report its port. */
export async function startChild(fixture, { args = [], execArgv = [] } = {}) {
  const child = fork(new URL(fixture, import.meta.url), args, { execArgv })
  const exited = once(child, 'exit')
  const [port] = await Promise.race([
    once(child, 'message'),
    exited.then(() => Promise.reject(new Error(`${fixture} exited before it listened.`))),
  ])
  return {
    send: (request) => send(port, request),
    signal: (name) => child.kill(name),
    async kill() {
      child.kill('SIGKILL')
      await exited
    },
  }
}
