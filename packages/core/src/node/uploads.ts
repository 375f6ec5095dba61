import { createHash, hash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import type { Upload } from '../http/form.ts'
import type { Parsed } from './body.ts'

/** A file as multer, formidable (koa-body) or express-fileupload describes it. */
interface ParsedFile {
  readonly mimetype: string | null
  readonly fieldname?: string
  readonly originalname?: string
  readonly originalFilename?: string | null
  readonly name?: string
  readonly buffer?: Buffer
  readonly data?: Buffer
  readonly path?: string
  readonly filepath?: string
  readonly tempFilePath?: string
}

/** The files that an upload parser took out of a request, in memory or on disk. */
export async function uploadsOf({ file, files }: Parsed): Promise<Upload[]> {
  const uploads: Upload[] = []
  for (const [field, group] of [...Object.entries(file ? { file } : {}), ...Object.entries(files ?? {})]) {
    for (const item of [group].flat() as ParsedFile[]) {
      uploads.push({
        field: item.fieldname ?? field,
        name: item.originalname ?? item.originalFilename ?? item.name ?? '',
        type: item.mimetype ?? '',
        sha256: await digestOf(item),
      })
    }
  }
  return uploads
}

async function digestOf(file: ParsedFile): Promise<string> {
  const bytes = file.buffer ?? (file.tempFilePath ? undefined : file.data)
  if (bytes) return hash('sha256', bytes)
  try {
    const digest = createHash('sha256')
    for await (const chunk of createReadStream(file.path ?? file.filepath ?? file.tempFilePath ?? ''))
      digest.update(chunk)
    return digest.digest('hex')
  } catch (cause) {
    throw new Error(
      'Engang cannot compare this request: an uploaded file is neither in memory nor on disk. Mount Engang before ' +
        'the upload parser, or pass a `fingerprint` function.',
      { cause },
    )
  }
}
