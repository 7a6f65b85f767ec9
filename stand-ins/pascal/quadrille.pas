{ Is loaded into every Pascal program. }
unit quadrille;

interface

implementation

begin
  { Into a file Pascal prints in blocks, and a limit would lose the last one. }
  TextRec(Output).FlushFunc := TextRec(Output).InOutFunc;
end.
