import { basename, extname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { Router } from 'express'

const POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"

/** Bundles the page, in memory, and serves it. */
export async function pageFiles(): Promise<Router> {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(new URL('../page', import.meta.url)),
    entryPoints: ['index.html', 'main.ts', 'style.css'],
    loader: { '.html': 'copy' },
    bundle: true,
    format: 'esm',
    outdir: 'dist',
    write: false,
  })
  const routes = Router()
  for (const { path, text } of outputFiles) {
    routes.get(`/${basename(path).replace('index.html', '')}`, (_req, res) => {
      res.type(extname(path)).set('content-security-policy', POLICY).send(text)
    })
  }
  return routes
}
