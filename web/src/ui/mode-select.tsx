import type { Mode } from "../api/routes";
import { t } from "../words";
import { Select } from "./controls";

/** Chooses which wins count. */
export function ModeSelect({ value, onChange }: { value: Mode; onChange: (mode: Mode) => void }) {
  return (
    <Select
      bare
      label={t("Kind of win", "杀法类型")}
      value={value}
      options={[
        ["vcf", t("Fours (VCF)", "连续冲四 VCF")],
        ["vct", t("Threats (VCT)", "连续进攻 VCT")],
        ["full", t("Quiet moves too", "含做棋")],
      ]}
      onChange={onChange}
    />
  );
}
