import { Button } from "./basics";

interface TabsProps<Tab> {
  tabs: [Tab, string][];
  shown: Tab;
  onChoose: (tab: Tab) => void;
}

export function Tabs<Tab>({ tabs, shown, onChoose }: TabsProps<Tab>) {
  return (
    <div class="buttons">
      {tabs.map(([tab, label]) => (
        <Button
          key={label}
          look="small"
          aria-current={tab === shown || undefined}
          onClick={() => onChoose(tab)}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}
