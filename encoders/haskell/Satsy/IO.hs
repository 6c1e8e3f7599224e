{-# LANGUAGE NoImplicitPrelude #-}

-- Enough of IO for code that mentions it to be typed. No action is ever run.
module Satsy.IO where

import Satsy.Base
import Satsy.Prim
import Satsy.Show

data IO a

type FilePath = String

action :: IO a
action = refuse "input or output"

instance Functor IO where
  fmap _ _ = action

instance Applicative IO where
  pure _ = action
  _ <*> _ = action

instance Monad IO where
  _ >>= _ = action

instance MonadFail IO where
  fail _ = action

putStr, putStrLn :: String -> IO ()
putStr _ = action
putStrLn _ = action

print :: Show a => a -> IO ()
print x = putStrLn (show x)

getLine, getContents :: IO String
getLine = action
getContents = action
