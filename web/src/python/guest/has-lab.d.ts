/** False in the single file, whose bundle then leaves out what is imported behind it. */
declare const HAS_LAB: boolean;

declare module "*.py" {
  const source: string;
  export default source;
}
