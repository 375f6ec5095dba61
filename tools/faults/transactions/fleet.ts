import { fork } from 'node:child_process'
import { on, once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { onTestFinished } from 'vitest'

/** Starts one order server, which is killed when the test ends. */
export async function startServer(entry, settings) {
  const child = fork(entry, [JSON.stringify(settings)], { execArgv: ['--import', 'tsx'] })
  const exited = once(child, 'exit')
  onTestFinished(() => void child.kill('SIGKILL'))

  async function message(matches) {
    for await (const [sent] of on(child, 'message', { close: ['exit'] })) if (matches(sent)) return sent
    throw new Error('An order server ended by itself.')
  }

  const { port } = await message((sent) => sent.port)
  const hangUp = new AbortController()
  return {
    /** Resolves with the stage when orders here have passed `count` more stages, or `count` of the one named. */
    async passed(count, stage) {
      let left = count
      return (await message((sent) => sent.stage && sent.stage === (stage ?? sent.stage) && --left === 0))
        .stage
    },
    async post(reference, headers) {
      const response = await fetch(`http://127.0.0.1:${port}/orders`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', 'idempotency-key': reference, ...headers },
        body: JSON.stringify({ reference }),
        signal: AbortSignal.any([hangUp.signal]),
      })
      return { status: response.status, body: await response.json() }
    },
    async kill() {
      child.kill('SIGKILL')
      await exited
      // Its port may now pass to another process.
      hangUp.abort()
    },
    /** Freezes it. Its clients give up, as they would after a time-out. */
    pause() {
      child.kill('SIGSTOP')
      hangUp.abort()
    },
    /** Wakes it, and resolves when its handlers have done all that they are going to. */
    async finish() {
      const idle = message((sent) => sent.idle)
      child.send('finish')
      // A server that freezes itself reports the stage first, so one signal could come too early.
      const waking = setInterval(() => child.kill('SIGCONT'), 20)
      await idle.finally(() => clearInterval(waking))
    },
  }
}

/** A client: tries `first`, and then `fallback` for as long as a retry makes sense. Gives the last answer. */
export async function order(reference, first, fallback, headers) {
  let answer = await first.post(reference, headers).catch(() => undefined)
  while (!answer || answer.status === 409 || answer.status >= 500) {
    await sleep(250)
    answer = await fallback.post(reference)
  }
  return answer
}
