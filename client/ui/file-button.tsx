interface Props {
  accept: string;
  onFile: (file: File) => unknown;
  children: string;
}

/** A button that asks for a file. */
export const FileButton = ({ accept, onFile, children }: Props) => (
  <label className="button file-button">
    {children}
    <input
      type="file"
      className="sr-only"
      accept={accept}
      onChange={async ({ target }) => {
        if (target.files?.[0]) await onFile(target.files[0]);
        // So that the same file can be chosen again once it is mended.
        target.value = '';
      }}
    />
  </label>
);
