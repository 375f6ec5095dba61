import { fork } from 'node:child_process'
import { once } from 'node:events'
import type { Commands } from './child.ts'

/** A long-lived process, so that no two contestants share a heap or compiled code. */
export interface Child {
  ask<Name extends keyof Commands>(
    name: Name,
    ...argument: Parameters<Commands[Name]>
  ): Promise<Awaited<ReturnType<Commands[Name]>>>
  stop(): Promise<void>
}

/** Starts one. Given a file name, it writes a CPU profile there when it stops. */
export function startChild(label: string, profile?: string): Child {
  const child = fork(new URL('child.js', import.meta.url), {
    execArgv: profile ? ['--cpu-prof', '--cpu-prof-interval=250', `--cpu-prof-name=${profile}`] : [],
    env: {
      ...process.env,
      NODE_ENV: 'production',
      AWS_EC2_METADATA_DISABLED: 'true',
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
    },
  })
  const exited = once(child, 'exit')
  return {
    async ask(...command) {
      child.send(command)
      const [reply] = await Promise.race([once(child, 'message'), exited.then(() => [])])
      if (!reply) throw new Error(`${label} failed: its error is above.`)
      return reply.result
    },
    async stop() {
      if (child.connected) child.disconnect()
      await exited
    },
  }
}
