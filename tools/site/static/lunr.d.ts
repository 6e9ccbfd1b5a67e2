// As much of Lunr as the search uses.
declare function lunr(build: (builder: lunr.Builder) => void): lunr.Index;
declare namespace lunr {
  interface Builder {
    field(name: string, options?: { boost: number }): void;
    add(document: object, options: { boost: number }): void;
    pipeline: { remove(step: unknown): void };
  }
  interface Index {
    query(build: (query: { term(term: string, options: object): void }) => void): { ref: string; score: number }[];
  }
  const stopWordFilter: unknown;
  const tokenizer: { separator: RegExp };
}
