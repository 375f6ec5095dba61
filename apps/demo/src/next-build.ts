import { execFile } from 'node:child_process'
import { rm } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'

export const NEXT_FOLDER = fileURLToPath(new URL('../next', import.meta.url))

/** The environment in which Next.js builds into `dist`, or serves from it. */
export function nextEnvironment(dist: string): NodeJS.ProcessEnv {
  return { ...process.env, NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1', DEMO_NEXT_DIST: dist }
}

/** Runs `next build`. Rejects with its output. */
export async function buildNext(dist: string, signal: AbortSignal): Promise<void> {
  const cli = createRequire(import.meta.url).resolve('next/dist/bin/next')
  const env = nextEnvironment(dist)
  await promisify(execFile)(process.execPath, [cli, 'build'], { cwd: NEXT_FOLDER, env, signal })
}

export function removeNextBuild(dist: string): Promise<void> {
  return rm(join(NEXT_FOLDER, dist), { recursive: true, force: true, maxRetries: 5 })
}
