-- Messages for debugging, which are evaluated and not shown.
module Debug.Trace (trace, traceId, traceShow, traceShowId) where

import Prelude

trace :: String -> a -> a
trace message x = foldr seq x message

traceId :: String -> String
traceId message = trace message message

traceShow :: Show a => a -> b -> b
traceShow = trace . show

traceShowId :: Show a => a -> a
traceShowId x = traceShow x x
