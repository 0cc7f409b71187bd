import { refuse, type Refusal } from '../protocol/refusal.ts';
import type { Design } from './design.ts';
import { PAID_ENDINGS, RECRUITERS, type Ending, type Recruiter } from './endings.ts';

type Recruiters = Design['recruiters'];
type Named = Exclude<Recruiter, 'link'>;

interface Format {
  idName: string;
  id: RegExp;
  /** What the recruiter replaces with the id. Connect adds its parameters itself. */
  blank?: string;
  details: string[];
}

const FORMATS: Record<Named, Format> = {
  prolific: {
    idName: 'Prolific ID',
    id: /^[a-f\d]{24}$/,
    blank: '{{%PROLIFIC_PID%}}',
    details: ['STUDY_ID', 'SESSION_ID'],
  },
  sona: { idName: 'SONA survey code', id: /^\d{2,7}$/, blank: '%SURVEY_CODE%', details: [] },
  connect: { idName: 'Connect ID', id: /^[a-z\d][\w-]{3,63}$/i, details: ['assignmentId', 'projectId'] },
  qualtrics: { idName: 'response ID', id: /^\w[\w-]{3,63}$/, blank: '${e://Field/ResponseID}', details: [] },
};

export const idNameOf = (recruiter: Named): string => FORMATS[recruiter].idName;

export function linksOf(studyId: string, recruiters: Recruiters): { recruiter: Recruiter; path: string }[] {
  return RECRUITERS.filter((recruiter) => recruiters[recruiter]).map((recruiter) => {
    const path = `/s/${studyId}/${recruiter}`;
    if (recruiter === 'link' || !FORMATS[recruiter].blank) return { recruiter, path };
    const { blank, details } = FORMATS[recruiter];
    const query = [
      `${recruiters[recruiter]?.idParameter}=${blank}`,
      ...details.map((name) => `${name}={{%${name}%}}`),
    ];
    return { recruiter, path: `${path}?${query.join('&')}` };
  });
}

export const returnPathOf = (studyId: string): string =>
  `/s/${studyId}/return?token=\${e://Field/token}&rid=\${e://Field/ResponseID}`;

/** Who someone is, from their link's parameters. An id that was never filled in is no id. */
export function readArrival(
  recruiter: Named,
  idParameter: string,
  query: Record<string, string>,
): { outsideId: string; details: Record<string, string> } | Refusal {
  const { id, idName, details } = FORMATS[recruiter];
  const given = String(query[idParameter] ?? '').trim();
  // Prolific's ids are hexadecimal, and one typed in capitals is the same person.
  const outsideId = recruiter === 'prolific' ? given.toLowerCase() : given;
  if (!id.test(outsideId))
    return refuse(
      'invalid',
      given ? `That is not a ${idName}. Check that all of it was copied.` : `Enter your ${idName}.`,
    );
  const filled = details.flatMap((name) =>
    /^[\w-]{1,64}$/.test(query[name] ?? '') ? [[name, query[name]]] : [],
  );
  return { outsideId, details: Object.fromEntries(filled) };
}

export function withParameters(address: string, parameters: Record<string, string>): string {
  const url = new URL(address);
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
  return url.href;
}

/** Where someone goes with their ending. It is always an address that the design holds. */
export function exitUrl(
  { prolific, sona, connect, qualtrics }: Recruiters,
  { recruiter, id, outsideId }: { recruiter: string; id?: string; outsideId?: string },
  ending: Ending,
  code: string,
): string | null {
  const finished = PAID_ENDINGS.includes(ending);
  if (recruiter === 'prolific' && prolific) return withParameters(prolific.completionUrl, { cc: code });
  // Opening this grants the credit, and someone who waited in vain has earned it.
  if (recruiter === 'sona' && sona && outsideId && (finished || ending === 'no-partner'))
    return withParameters(sona.completionUrl, { survey_code: outsideId });
  if (recruiter === 'connect') return (finished ? connect?.completionUrl : connect?.partialUrl) ?? null;
  if (recruiter === 'qualtrics' && qualtrics?.completionUrl && id && finished)
    return withParameters(qualtrics.completionUrl, { pid: id, code });
  return null;
}
