{-# LANGUAGE NoImplicitPrelude #-}

-- The lazy state monad.
module Control.Monad.State (module Exported) where

import Control.Monad as Exported
import Control.Monad.State.Class as Exported
import Control.Monad.Trans.Class as Exported
import Control.Monad.Trans.State as Exported hiding (get, gets, modify, modify', put, state)
import Data.Function as Exported (fix)
