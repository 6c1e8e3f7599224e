{-# LANGUAGE MultiParamTypeClasses, NoImplicitPrelude #-}

-- The constraint that asks for a call stack. It always holds, and no stack is kept.
module GHC.Stack (HasCallStack) where

class HasCallStack

instance HasCallStack
